import { type CalibratedEntry, type Calibration, logOdds, type Probe } from "../domain/calibration.js";
import type { Check } from "../domain/check.js";
import type { Observation } from "../domain/observation.js";
import type { Entry } from "../domain/scorecard.js";
import { backendId } from "../engine/backend.js";
import { BUILT_IN, type ExamCase } from "./cases/case.js";
import type { Exam, Sitting } from "./sit.js";

const PROBES_PER_CHECK = 3;
// In log-odds. Without a floor, one clean case that happens to lie on the threshold would fail every other machine.
const [MIN_MARGIN, MAX_MARGIN] = [0.1, 2];

export function highestScore({ id }: Check, observations: readonly Observation[]): number | undefined {
  const scores = observations.flatMap((observation) => observation.scores[id] ?? []);
  return scores.length > 0 ? Math.max(...scores) : undefined;
}

/** The sitting's entries, with probes for each check that asks the model and is not off. */
export async function calibrated(
  sitting: Sitting,
  { scorecards, attempts }: Exam,
): Promise<Map<Check, CalibratedEntry>> {
  const entries = new Map<Check, CalibratedEntry>();
  for (const [check, entry] of sitting.entries) {
    const earlier = scorecards.entry(check, attempts.model.identity, entry.fingerprint);
    const kept = earlier?.threshold === entry.threshold ? earlier.calibration : undefined;
    const calibration =
      check.ask && entry.standing !== "off" ? await calibrate(check, entry, sitting, kept) : undefined;
    entries.set(check, { ...entry, calibration });
  }
  return entries;
}

async function calibrate(
  check: Check,
  { threshold }: Entry,
  { attempts }: Sitting,
  kept: Calibration | undefined,
): Promise<Calibration | undefined> {
  const scored = [...attempts].flatMap(([examCase, { observations }]) => {
    const isWhole = examCase.source === BUILT_IN && !observations.some(({ unfinished }) => unfinished);
    const score = isWhole ? highestScore(check, observations) : undefined;
    return score === undefined ? [] : { examCase, score, below: logOdds(threshold) - logOdds(score) };
  });
  // A shorter run does not undo a longer one.
  if (scored.length === 0 || scored.length < (kept?.cases ?? 0)) return kept;
  // The drift that would lift the first quiet clean case over the threshold.
  const room = scored.filter(({ examCase, score }) => examCase.defects.length === 0 && score <= threshold);
  const margin = Math.max(MIN_MARGIN, Math.min(MAX_MARGIN, ...room.map(({ below }) => below)));
  const nearest = scored.sort((a, b) => Math.abs(a.below) - Math.abs(b.below)).slice(0, PROBES_PER_CHECK);
  const probes = await Promise.all(nearest.map(({ examCase, score }) => probeOf(examCase, score)));
  return { backend: backendId(), cases: scored.length, margin, probes };
}

async function probeOf(examCase: ExamCase, score: number): Promise<Probe> {
  const { files, before, after } = await examCase.open();
  const written = await after.read(files.map(({ path }) => path));
  return {
    before: Object.fromEntries(await before.read([...(await before.paths())])),
    after: Object.fromEntries(files.map(({ path }) => [path, written.get(path) ?? null])),
    score,
  };
}
