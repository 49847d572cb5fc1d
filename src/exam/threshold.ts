import type { CheckInfo } from "../domain/check.js";
import { UNMEASURED } from "../domain/policy.js";
import type { Attempt } from "./attempt.js";
import type { Defect, ExamCase } from "./cases/case.js";

export interface Scores {
  /** For each fault of the check's rubric, the score of the unit that holds it. */
  faulty: number[];
  /** For each clean change, the highest score of its units. */
  clean: number[];
}

const MIN_CLEAN_CASES = 5;
const MAX_CLEAN_SHARE_ABOVE = 0.1;

export function scoresOf(check: CheckInfo, attempts: Iterable<[ExamCase, Attempt]>): Scores {
  const scores: Scores = { faulty: [], clean: [] };
  for (const [{ defects }, { observations }] of attempts) {
    const scored = observations.filter((observation) => check.id in observation.scores);
    if (scored.length === 0 || observations.some(({ unfinished }) => unfinished)) continue;
    const highest = (units: typeof scored): number => Math.max(0, ...units.map((unit) => unit.scores[check.id] ?? 0));
    const holding = ({ path, lines: [first, last] }: Defect): typeof scored =>
      scored.filter(({ region }) => region.path === path && region.line <= last + 1 && region.endLine >= first - 1);
    if (defects.length === 0) scores.clean.push(highest(scored));
    for (const defect of defects) if (defect.rubric === check.rubric) scores.faulty.push(highest(holding(defect)));
  }
  return scores;
}

/**
 * The cut that best parts faulty from clean while letting at most a tenth of the clean changes through.
 * Among equals it is the one nearest to the model's own "yes".
 */
export function fitThreshold({ faulty, clean }: Scores): number {
  const neutral = UNMEASURED.threshold;
  if (clean.length < MIN_CLEAN_CASES) return neutral;
  const sorted = [...new Set([...faulty, ...clean, 1])].sort((a, b) => a - b);
  const midpoints = sorted.slice(1).map((score, index) => (score + (sorted[index] ?? 0)) / 2);
  const shareAbove = (scores: readonly number[], cut: number): number =>
    scores.filter((score) => score > cut).length / (scores.length || 1);
  const gain = (cut: number): number => shareAbove(faulty, cut) - shareAbove(clean, cut);
  const cuts = [neutral, ...midpoints, 1].filter((cut) => shareAbove(clean, cut) <= MAX_CLEAN_SHARE_ABOVE);
  return cuts.sort((a, b) => gain(b) - gain(a) || Math.abs(a - neutral) - Math.abs(b - neutral))[0] ?? 1;
}
