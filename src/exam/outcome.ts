import { decide } from "../decide/decide.js";
import { evidenceObjection, groundingObjection } from "../decide/objections.js";
import { type Check, type CheckInfo, covers } from "../domain/check.js";
import type { Claim } from "../domain/claim.js";
import { scoreOf } from "../domain/observation.js";
import { highestStanding, type Policy, policyOf } from "../domain/policy.js";
import type { Finding } from "../domain/report.js";
import type { Rate } from "../domain/scorecard.js";
import { type Attempt, leftUnfinished } from "./attempt.js";
import type { Defect, ExamCase } from "./cases/case.js";
import { isHit } from "./match.js";
import { rateOf } from "./statistics.js";

/** What became of one labelled fault. A demoted one was found, but a hedge made it minor. */
export type Fate = "blocked" | "found" | "demoted" | "lost to the verifier" | "lost to grounding" | "missed";

export interface Outcome {
  examCase: ExamCase;
  /** Empty: there was nothing for these checks to look at. */
  status: "complete" | "incomplete" | "failed" | "empty";
  faults: { defect: Defect; fate: Fate }[];
  findings: Finding[];
}

export const wasFound = ({ fate }: { fate: Fate }): boolean => ["blocked", "found", "demoted"].includes(fate);

/** Replays the deciding step as the hook would run it, and holds the result against the labels. */
export function outcomeUnder(
  policy: Policy,
  checks: readonly CheckInfo[],
  examCase: ExamCase,
  attempt: Attempt,
): Outcome {
  const active = checks.filter(({ id }) => policyOf(policy, id).standing !== "off").map(({ id }) => id);
  const observations = attempt.observations.map((observation) => ({
    ...observation,
    claims: observation.claims.filter(
      (claim) => active.includes(claim.check) && scoreOf(claim, observation) > policyOf(policy, claim.check).threshold,
    ),
  }));
  const { findings, notReviewed } = decide(observations, checks, policy);
  const claims = observations.flatMap((observation) => observation.claims);
  // Each claim is decided alone, so that it gets no credit for the priority of another on its line.
  const shownAs = (claim: Claim): Finding | undefined => {
    const isShown = findings.some(({ path, messages }) => path === claim.path && messages.includes(claim.message));
    const alone = observations
      .filter((seen) => seen.claims.includes(claim))
      .map((seen) => ({ ...seen, claims: [claim] }));
    return isShown ? decide(alone, checks, policy).findings[0] : undefined;
  };
  const faults = examCase.defects.map((defect) => {
    const fates = claims
      .filter((claim) => isHit(claim, defect, attempt.spots))
      .map((claim) => fateOf(claim, shownAs(claim)));
    return { defect, fate: BEST_FIRST.find((fate) => fates.includes(fate)) ?? "missed" };
  });
  return { examCase, status: statusOf(attempt, observations.length > 0, notReviewed.length > 0), faults, findings };
}

/** Every check with all the authority that it could earn, whatever it has earned. */
export function trusting(checks: readonly CheckInfo[], thresholdOf: (check: CheckInfo) => number): Policy {
  const entries = checks.map((check) => [
    check.id,
    { standing: highestStanding(check), threshold: thresholdOf(check) },
  ]);
  return { checks: Object.fromEntries(entries), extraHedges: [] };
}

/** One trusted check, on its own rubric's faults. */
export function outcomeAlone(check: Check, threshold: number, examCase: ExamCase, attempt: Attempt): Outcome {
  const policy = trusting([check], () => threshold);
  const { faults, findings } = outcomeUnder(policy, [check], examCase, attempt);
  const own = attempt.observations.filter(({ language }) => covers(check, language));
  const status = statusOf(
    attempt,
    own.length > 0,
    own.some((observation) => leftUnfinished(observation, check)),
  );
  return { examCase, status, faults: faults.filter(({ defect }) => defect.rubric === check.rubric), findings };
}

const BEST_FIRST: Fate[] = ["blocked", "found", "demoted", "lost to the verifier", "lost to grounding"];

function fateOf(claim: Claim, finding: Finding | undefined): Fate {
  if (finding) return finding.blocking ? "blocked" : finding.priority === claim.priority ? "found" : "demoted";
  if (groundingObjection(claim)) return "lost to grounding";
  return evidenceObjection(claim) ? "lost to the verifier" : "missed";
}

function statusOf({ error, gaps }: Attempt, lookedAtSome: boolean, leftSome: boolean): Outcome["status"] {
  if (error) return "failed";
  if (leftSome || gaps.length > 0) return "incomplete";
  return lookedAtSome ? "complete" : "empty";
}

/** A clean change that was not fully reviewed is no proof of silence, though an alarm on it is still false. */
export function alarmRate(outcomes: readonly Outcome[], isAlarm: (finding: Finding) => boolean): Rate {
  const raised = ({ findings }: Outcome): boolean => findings.some(isAlarm);
  const clean = outcomes.filter(({ examCase }) => examCase.defects.length === 0);
  return rateOf(
    clean.filter((outcome) => outcome.status === "complete" || raised(outcome)),
    raised,
  );
}
