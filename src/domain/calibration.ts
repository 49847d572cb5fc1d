import type { Entry } from "./scorecard.js";

/** An exam case, whole, and the score that a check gave it. */
export interface Probe {
  before: Record<string, string>;
  /** Null deletes a file. */
  after: Record<string, string | null>;
  score: number;
}

/** What tells whether another machine's arithmetic is close enough to the one that a check was measured on. */
export interface Calibration {
  backend: string;
  /** How many cases it was drawn from. */
  cases: number;
  /** The drift, in log-odds, that the threshold can bear. */
  margin: number;
  probes: Probe[];
}

export interface CalibratedEntry extends Entry {
  calibration?: Calibration;
}

// Closer to 0 or 1, a score is mostly rounding.
const SMALLEST_SCORE = 1e-4;

/** Drift adds to a model's logits, so it is measured on their scale. */
export function logOdds(score: number): number {
  const share = Math.min(Math.max(score, SMALLEST_SCORE), 1 - SMALLEST_SCORE);
  return Math.log(share / (1 - share));
}
