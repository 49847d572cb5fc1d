import { join } from "node:path";
import { fingerprintOf } from "../checks/fingerprint.js";
import { logOdds, type Probe } from "../domain/calibration.js";
import type { Check } from "../domain/check.js";
import { hashOf } from "../domain/hash.js";
import type { Model } from "../domain/model.js";
import { backendId } from "../engine/backend.js";
import { ranOutOfTime, SCORES_ONLY } from "../exam/attempt.js";
import { highestScore } from "../exam/calibrate.js";
import { memoryChange } from "../exam/memory-change.js";
import { type Doubts, review } from "../review.js";
import { readSealed, writeSealed } from "../store/sealed-file.js";
import type { EntryOf } from "./locked.js";

export interface Replay {
  model: Model;
  entryOf: EntryOf;
  home: string;
  signal: AbortSignal;
}

/** Replays the probes of each check that was measured on another back end, and says which have drifted too far. */
export async function measureDrift(checks: readonly Check[], replay: Replay): Promise<Doubts & { notes: string[] }> {
  const [distrusted, undecided, notes]: [string[], string[], string[]] = [[], [], []];
  for (const check of checks) {
    const calibration = replay.entryOf(check)?.calibration;
    if (!calibration || calibration.backend === backendId()) continue;
    const drift = await driftOn(calibration.probes, check, replay);
    if (drift === undefined) {
      undecided.push(check.id);
      notes.push(`${check.id} only advises until its probes have been replayed on this machine; run the review again.`);
    } else if (drift > calibration.margin) {
      distrusted.push(check.id);
      const figures = `by ${drift.toFixed(2)}, and its margin is ${calibration.margin.toFixed(2)}`;
      notes.push(`${check.id} only advises on this machine: its scores differ from the measured ones ${figures}.`);
    }
  }
  return { distrusted, undecided, notes };
}

/** Undefined if the time ran out. Each score is kept, so a machine replays a probe once. */
async function driftOn(probes: readonly Probe[], check: Check, replay: Replay): Promise<number | undefined> {
  const fingerprint = fingerprintOf(check, replay.model.identity);
  let drift = 0;
  for (const probe of probes) {
    const path = join(replay.home, "probes", hashOf(fingerprint, backendId(), probe.before, probe.after));
    const known = await readSealed<number>(path);
    const score = known ?? (await scoreOn(probe, check, replay));
    if (score === undefined) return undefined;
    if (known === undefined) await writeSealed(path, score);
    drift = Math.max(drift, Math.abs(logOdds(score) - logOdds(probe.score)));
  }
  return drift;
}

async function scoreOn({ before, after }: Probe, check: Check, { model, signal }: Replay): Promise<number | undefined> {
  const policy = { checks: { [check.id]: { standing: "advises", threshold: SCORES_ONLY } as const }, extraHedges: [] };
  if (signal.aborted) return undefined;
  const reviewer = { model, checks: [check], policy };
  const { observations, unplanned } = await review([memoryChange(before, after)], async () => reviewer, { signal });
  if (ranOutOfTime({ observations, gaps: unplanned.map(({ reason }) => reason), spots: {} })) return undefined;
  return highestScore(check, observations) ?? 0;
}
