import type { DiffLine } from "../domain/unit.js";

// Sizes are in characters, not tokens, so that a cached review needs no model.
export const MAX_UNIT_LENGTH = 2400;
export const MAX_LINE_LENGTH = 1000;

const GUTTER_LENGTH = 5;

export function lengthOf(lines: readonly DiffLine[]): number {
  return lines.reduce((sum, { text }) => sum + Math.min(text.length, MAX_LINE_LENGTH) + GUTTER_LENGTH, 0);
}
