import type { Change } from "../domain/change.js";
import { type Check, covers, isQuestion } from "../domain/check.js";
import type { Assertion } from "../domain/claim.js";
import { isOutOfTime, UnitTooLargeError } from "../domain/errors.js";
import type { Model, Reading } from "../domain/model.js";
import { type Observation, OUT_OF_TIME } from "../domain/observation.js";
import { keepToTime, untilAborted } from "../domain/pace.js";
import type { Report } from "../domain/report.js";
import { regionOfUnit, type Unit } from "../domain/unit.js";
import { PREFIX } from "../prompts/rubrics.js";
import { renderUnit } from "../prompts/unit.js";
import { lookUp } from "../units/context/look-up.js";
import { leadClaim, modelClaim } from "./claims.js";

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
  /** What the syntax side of a check found, for its model side to weigh. */
  suspicions: Map<Check, Assertion[]>;
  /** Made ahead of its turn, so that the model loads during the syntax side. */
  early?: Reading;
}

/** Gathers scores and claims: the syntax side of every unit first, then the model's, one unit at a time. */
export async function observe(subjects: readonly Subject[], observer: Observer): Promise<Observed> {
  const { model, signal, onProgress } = observer;
  const jobs = subjects.map(({ unit, change }): Job => {
    const seen = { region: regionOfUnit(unit), language: unit.file.language, scores: {}, claims: [] };
    return { unit, change, suspicions: new Map(), seen: unit.lines.length > 0 ? seen : { ...seen, onlyMoved: true } };
  });
  const start = model.usage();
  let isModelWanted = false;
  for (const job of jobs) {
    if (!isModelWanted) isModelWanted = await startLoading(job, observer);
    await attempt(job, "syntax", signal, () => inspect(job, observer));
    if (!isModelWanted) isModelWanted = await startLoading(job, observer);
  }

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
    if (isOutOfTime(error, signal)) seen.unfinished ??= { side, reason: OUT_OF_TIME };
    else if (error instanceof UnitTooLargeError) seen.unfinished ??= { side, reason: error.message };
    else throw error;
  }
}

async function inspect(job: Job, { checks, signal }: Observer): Promise<void> {
  const { unit, change, seen } = job;
  for (const check of checks) {
    if (!check.inspect || !covers(check, unit.file.language)) continue;
    await keepToTime(signal);
    const assertions = await untilAborted(check.inspect(unit, change, signal), signal);
    if (assertions.length > 0 && check.ask) job.suspicions.set(check, assertions);
    else for (const assertion of assertions) seen.claims.push(await leadClaim(assertion, check, unit, change));
  }
}

function checksToAsk({ unit, seen, suspicions }: Job, { checks }: Observer): Check[] {
  const questions = checks.filter((check) => isQuestion(check) && covers(check, unit.file.language));
  // Scoring rolls the reading back into the unit, so it comes after the questions.
  return seen.onlyMoved ? [] : [...questions, ...suspicions.keys()];
}

async function read({ unit, change }: Job, { model, signal }: Observer): Promise<Reading> {
  signal.throwIfAborted();
  return model.read(PREFIX, renderUnit(unit, await untilAborted(lookUp(unit, change.after), signal)), signal);
}

/** Whether the unit has anything to ask. A failure is left for its turn. */
async function startLoading(job: Job, observer: Observer): Promise<boolean> {
  if (checksToAsk(job, observer).length === 0) return false;
  job.early = await read(job, observer).catch(() => undefined);
  job.early?.getReady?.();
  return true;
}

async function ask(job: Job, observer: Observer, announce: (step: string) => void): Promise<void> {
  const { unit, change, seen, suspicions } = job;
  const checks = checksToAsk(job, observer);
  if (checks.length === 0) return;
  const reading = job.early ?? (await read(job, observer));
  for (const check of checks) {
    announce(check.rubric);
    const answer = await check.ask?.(unit, reading, suspicions.get(check) ?? []);
    if (!answer) continue;
    seen.scores[check.id] = answer.score;
    if (answer.score <= observer.thresholdOf(check.id)) continue;
    for await (const assertion of answer.assertions) {
      if (check.inspect) {
        seen.claims.push(await leadClaim(assertion, check, unit, change));
        continue;
      }
      announce(`${check.rubric}, verifying`);
      seen.claims.push(await modelClaim(assertion, check, unit, change, reading));
    }
  }
}
