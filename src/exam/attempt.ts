import { join } from "node:path";
import { observingFingerprint } from "../checks/fingerprint.js";
import type { Change } from "../domain/change.js";
import type { Check } from "../domain/check.js";
import { messageOf, ReviewError } from "../domain/errors.js";
import { hashOf } from "../domain/hash.js";
import type { Model } from "../domain/model.js";
import { type Observation, OUT_OF_TIME } from "../domain/observation.js";
import type { Policy } from "../domain/policy.js";
import { GitError } from "../git/run.js";
import { review } from "../review.js";
import { readSealed, writeSealed } from "../store/sealed-file.js";
import type { ExamCase } from "./cases/case.js";
import { type Spot, spotsOf } from "./spots.js";

/** What some checks observed on one case. */
export interface Attempt {
  observations: Observation[];
  /** The reasons for which some of the change never became a unit. */
  gaps: string[];
  /** Where each claim sits, by `spotKey`. */
  spots: Record<string, Spot>;
  /** Why the pass could not run. */
  error?: string;
}

/** Each check, with the score above which its findings are wanted. */
export type Wanted = ReadonlyMap<Check, number>;

export const SCORES_ONLY = 1;

interface Stored extends Attempt {
  fingerprint: string;
  writtenAbove: number;
}

/** Runs cases through the real pass, and keeps a file for each with every check's observations and fingerprint. */
export class Attempts {
  readonly #fingerprints = new WeakMap<Check, string>();

  constructor(
    readonly model: Model,
    private readonly folder: string,
    private readonly backend: string,
  ) {}

  /** Runs only the checks whose kept observations do not answer for the threshold wanted. */
  async of(examCase: ExamCase, wanted: Wanted, budgetMs: number): Promise<Attempt> {
    const parts: Attempt[] = [];
    const missing = new Map<Check, number>();
    const path = join(this.folder, hashOf(examCase.digest));
    const kept = (await readSealed<Record<string, Stored>>(path)) ?? {};
    for (const [check, threshold] of wanted) {
      const stored = kept[this.#slotOf(check)];
      if (stored?.fingerprint === this.#fingerprintOf(check) && answersFor(stored, check, threshold))
        parts.push(stored);
      else missing.set(check, threshold);
    }
    if (missing.size === 0) return merge(parts);
    const fresh = await this.#run(examCase, missing, budgetMs);
    if (!fresh.error && !ranOutOfTime(fresh)) {
      for (const [check, writtenAbove] of missing) {
        kept[this.#slotOf(check)] = { ...partOf(fresh, check), fingerprint: this.#fingerprintOf(check), writtenAbove };
      }
      await writeSealed(path, kept);
    }
    return fresh.error ? fresh : merge([...parts, fresh]);
  }

  async #run(examCase: ExamCase, wanted: Wanted, budgetMs: number): Promise<Attempt> {
    const thresholds = [...wanted].map(([{ id }, threshold]) => [id, { standing: "advises", threshold }]);
    const policy: Policy = { checks: Object.fromEntries(thresholds), extraHedges: [] };
    const reviewer = { model: this.model, checks: [...wanted.keys()], policy };
    let change: Change | undefined;
    try {
      change = await examCase.open();
      const { observations, unplanned } = await review([change], async () => reviewer, {
        ignore: examCase.ignore,
        budgetMs,
      });
      return await toAttempt(
        change,
        observations,
        unplanned.map(({ reason }) => reason),
      );
    } catch (error) {
      // A model that does not load would fail every case in the same way.
      if (change && error instanceof ReviewError && !(error instanceof GitError)) throw error;
      return { observations: [], gaps: [], spots: {}, error: messageOf(error) };
    }
  }

  #slotOf({ id, ask, digest }: Check): string {
    return [id, digest, ask && this.model.identity.sha256, ask && this.backend].join();
  }

  #fingerprintOf(check: Check): string {
    const fingerprint = this.#fingerprints.get(check) ?? observingFingerprint(check, this.model.identity);
    this.#fingerprints.set(check, fingerprint);
    return fingerprint;
  }
}

export async function toAttempt(change: Change, observations: Observation[], gaps: string[]): Promise<Attempt> {
  return {
    observations,
    gaps,
    spots: await spotsOf(
      observations.flatMap(({ claims }) => claims),
      change,
    ),
  };
}

/** Whether the check's own part of a unit was cut short. A slow model does not undo the syntax side. */
export function leftUnfinished({ unfinished }: Observation, check: Check): boolean {
  return !!unfinished && (unfinished.side === "syntax" || !!check.ask);
}

export function ranOutOfTime({ observations, gaps }: Attempt): boolean {
  return gaps.includes(OUT_OF_TIME) || observations.some(({ unfinished }) => unfinished?.reason === OUT_OF_TIME);
}

function answersFor({ observations, writtenAbove }: Stored, { id }: Check, threshold: number): boolean {
  return observations.every(({ scores }) => !((scores[id] ?? 0) > threshold && (scores[id] ?? 0) <= writtenAbove));
}

function partOf(attempt: Attempt, own: Check): Attempt {
  const { id } = own;
  const observations = attempt.observations.map((observation) => ({
    ...observation,
    unfinished: leftUnfinished(observation, own) ? observation.unfinished : undefined,
    scores: Object.fromEntries(Object.entries(observation.scores).filter(([check]) => check === id)),
    claims: observation.claims.filter(({ check }) => check === id),
  }));
  return { ...attempt, observations };
}

/** All checks see the same units in the same order. */
function merge(parts: readonly Attempt[]): Attempt {
  const merged: Attempt = { observations: [], gaps: [...new Set(parts.flatMap(({ gaps }) => gaps))], spots: {} };
  for (const { observations, spots } of parts) {
    Object.assign(merged.spots, spots);
    observations.forEach((next, index) => {
      const { scores = {}, claims = [], ...rest } = merged.observations[index] ?? ({} as Partial<Observation>);
      merged.observations[index] = {
        ...rest,
        ...next,
        scores: { ...scores, ...next.scores },
        claims: [...claims, ...next.claims],
      };
    });
  }
  return merged;
}
