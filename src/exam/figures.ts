import type { Rate } from "../domain/scorecard.js";
import { alarmRate, type Fate, type Outcome, wasFound } from "./outcome.js";
import { rateOf } from "./statistics.js";

export interface Figures {
  cases: number;
  /** Counted apart: these never count as clean, and their faults count as missed. */
  incomplete: number;
  failed: number;
  empty: number;
  /** Faults found for the right reason, at any priority. */
  recall: Rate;
  /** Faulty changes stopped by a finding with the right reason. */
  faultyBlocked: Rate;
  demotedByHedges: number;
  lostToVerifier: number;
  lostToGrounding: number;
  cleanBlocked: Rate;
  cleanAboveMinor: Rate;
  cleanRemarked: Rate;
}

export function figuresOf(outcomes: readonly Outcome[]): Figures {
  const faults = outcomes.flatMap((outcome) => outcome.faults);
  const faulty = outcomes.filter((outcome) => outcome.faults.length > 0);
  const withStatus = (wanted: Outcome["status"]): number => outcomes.filter(({ status }) => status === wanted).length;
  const withFate = (wanted: Fate): number => faults.filter(({ fate }) => fate === wanted).length;
  return {
    cases: outcomes.length,
    incomplete: withStatus("incomplete"),
    failed: withStatus("failed"),
    empty: withStatus("empty"),
    recall: rateOf(faults, wasFound),
    faultyBlocked: rateOf(faulty, (outcome) => outcome.faults.some(({ fate }) => fate === "blocked")),
    demotedByHedges: withFate("demoted"),
    lostToVerifier: withFate("lost to the verifier"),
    lostToGrounding: withFate("lost to grounding"),
    cleanBlocked: alarmRate(outcomes, ({ blocking }) => blocking),
    cleanAboveMinor: alarmRate(outcomes, ({ priority }) => priority !== "minor"),
    cleanRemarked: alarmRate(outcomes, () => true),
  };
}
