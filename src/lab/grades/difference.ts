import { total, Z } from "../../exam/statistics.js";

export interface Difference {
  pairs: number;
  /** The second less the first. */
  mean: number;
  low: number;
  high: number;
}

/**
 * With a 95% interval for paired data. As Agresti and Min (2005) do for proportions, two pairs are added: half a win,
 * half a loss and one tie. Without them a few identical pairs would seem to prove that there is no difference.
 * `widest` is the most that two values can differ by.
 */
export function differenceOf(pairs: readonly (readonly [number, number])[], widest = 2): Difference | null {
  if (pairs.length === 0) return null;
  const differences = pairs.map(([first, second]) => second - first);
  const sum = total(differences, (difference) => difference);
  const size = pairs.length + 2;
  const centre = sum / size;
  const spread = Z * Math.sqrt(((total(differences, (difference) => difference ** 2) + 1) / size - centre ** 2) / size);
  return {
    pairs: pairs.length,
    mean: sum / pairs.length,
    low: Math.max(-widest, centre - spread),
    high: Math.min(widest, centre + spread),
  };
}
