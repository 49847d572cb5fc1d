import type { Change } from "../domain/change.js";
import { type Check, covers } from "../domain/check.js";
import type { Assertion, Claim } from "../domain/claim.js";
import { UnitTooLargeError } from "../domain/errors.js";
import type { Model } from "../domain/model.js";
import { type Observation, OUT_OF_TIME } from "../domain/observation.js";
import type { Report } from "../domain/report.js";
import { regionOfUnit, symbolAt, type Unit } from "../domain/unit.js";
import { PREFIX } from "../prompts/rubrics.js";
import { renderUnit } from "../prompts/unit.js";
import { lookUp } from "../units/context/look-up.js";
import { unknownNames } from "./named-code.js";
import { reread, verify } from "./verify.js";

export interface Progress {
  /** Counted from 1. */
  position: number;
  total: number;
  unit: Unit;
  step: string;
}

export interface Observer {
  checks: readonly Check[];
  model: Model;
  /** All the policy that observing knows: below this score a check's findings are not worth writing. */
  thresholdOf(check: string): number;
  signal: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface Subject {
  unit: Unit;
  change: Change;
}

export interface Observed {
  observations: Observation[];
  work: Omit<Report["stats"], "units" | "ms">;
}

interface Job extends Subject {
  seen: Observation;
}

/** Gathers scores and claims: the syntax side of every unit first, then the model's, one unit at a time. */
export async function observe(subjects: readonly Subject[], observer: Observer): Promise<Observed> {
  const { model, signal, onProgress } = observer;
  const jobs = subjects.map(({ unit, change }): Job => {
    const seen = { region: regionOfUnit(unit), language: unit.file.language, scores: {}, claims: [] };
    return { unit, change, seen: unit.lines.length > 0 ? seen : { ...seen, onlyMoved: true } };
  });
  for (const job of jobs) await attempt(job, "syntax", signal, () => inspect(job, observer));

  const start = model.usage();
  let cachedUnits = 0;
  for (const [index, job] of jobs.entries()) {
    const announce = (step: string): void =>
      onProgress?.({ position: index + 1, total: jobs.length, unit: job.unit, step });
    const readBefore = model.usage().unitsRead;
    await attempt(job, "model", signal, () => ask(job, observer, announce));
    const answered = !job.seen.unfinished && Object.keys(job.seen.scores).length > 0;
    if (answered && model.usage().unitsRead === readBefore) cachedUnits++;
  }
  const { tokensRead, tokensWritten } = model.usage();
  return {
    observations: jobs.map(({ seen }) => seen),
    work: {
      cachedUnits,
      tokensRead: tokensRead - start.tokensRead,
      tokensWritten: tokensWritten - start.tokensWritten,
    },
  };
}

/** What a step gathered before it was stopped is kept, and the unit is marked as unfinished. */
async function attempt(
  { seen }: Job,
  side: "syntax" | "model",
  signal: AbortSignal,
  step: () => Promise<void>,
): Promise<void> {
  try {
    await step();
  } catch (error) {
    if (error instanceof UnitTooLargeError) seen.unfinished ??= { side, reason: error.message };
    else if (signal.aborted && error === signal.reason) seen.unfinished ??= { side, reason: OUT_OF_TIME };
    else throw error;
  }
}

async function inspect({ unit, change, seen }: Job, { checks, signal }: Observer): Promise<void> {
  for (const check of checks) {
    if (!check.inspect || !covers(check, unit.file.language)) continue;
    signal.throwIfAborted();
    for (const assertion of await check.inspect(unit, change, signal)) {
      seen.claims.push(toClaim(assertion, check, unit, [], await reread(assertion.evidence, change.after)));
    }
  }
}

async function ask({ unit, change, seen }: Job, observer: Observer, announce: (step: string) => void): Promise<void> {
  const { model, signal } = observer;
  const checks = observer.checks.filter((check) => check.ask && covers(check, unit.file.language));
  if (checks.length === 0 || seen.onlyMoved) return;
  signal.throwIfAborted();
  const reading = model.read(PREFIX, renderUnit(unit, await lookUp(unit, change.after)), signal);
  for (const check of checks) {
    announce(check.rubric);
    const answer = await check.ask?.(unit, reading);
    if (!answer) continue;
    seen.scores[check.id] = answer.score;
    if (answer.score <= observer.thresholdOf(check.id)) continue;
    for await (const assertion of answer.assertions) {
      announce(`${check.rubric}, verifying`);
      const [unknown, verdict] = await Promise.all([
        unknownNames(assertion.message, unit, change.after),
        verify(assertion.message, unit, reading),
      ]);
      seen.claims.push(toClaim(assertion, check, unit, unknown, verdict));
    }
  }
}

function toClaim(assertion: Assertion, check: Check, unit: Unit, unknown: string[], support: Claim["support"]): Claim {
  const symbol = assertion.place ? symbolAt(unit, assertion.place.side, assertion.place.line) : unit.symbol;
  const origin = { check: check.id, rubric: check.rubric, path: unit.file.diff.path, symbol };
  return { ...assertion, ...origin, unknownNames: unknown, support };
}
