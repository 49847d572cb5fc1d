import type { Rate } from "../domain/scorecard.js";

export const Z = 1.959964;

/** With its 95% Wilson interval, rounded outwards. Of nothing, the interval is all of 0 to 1. */
export function rate(count: number, of: number): Rate {
  if (of === 0) return { count, of, low: 0, high: 1 };
  const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
  const spread = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
  const low = count === 0 ? 0 : Math.floor((centre - spread) * 1e4) / 1e4;
  return { count, of, low, high: count === of ? 1 : Math.ceil((centre + spread) * 1e4) / 1e4 };
}

export function rateOf<Item>(items: readonly Item[], test: (item: Item) => unknown): Rate {
  return rate(items.filter(test).length, items.length);
}

export const share = ({ count, of }: Rate): number => (of === 0 ? 0 : count / of);

export function total<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

/** The chance that a faulty change scores above a clean one. Guessing gives 0.5. */
export function areaUnderCurve(faulty: readonly number[], clean: readonly number[]): number | null {
  if (faulty.length === 0 || clean.length === 0) return null;
  const wins = total(faulty, (high) => total(clean, (low) => (Math.sign(high - low) + 1) / 2));
  return wins / (faulty.length * clean.length);
}

export interface Paired {
  onlyFirst: number;
  onlySecond: number;
  /** Two-sided, by the exact sign test on the pairs that differ. */
  p: number;
}

export function comparePaired(pairs: readonly (readonly [boolean, boolean])[]): Paired {
  const onlyFirst = pairs.filter(([first, second]) => first && !second).length;
  const onlySecond = pairs.filter(([first, second]) => second && !first).length;
  const differing = onlyFirst + onlySecond;
  let tail = 0;
  // In logarithms, as 2 to the power of a thousand pairs overflows.
  for (let k = 0, logTerm = -differing * Math.LN2; k <= Math.min(onlyFirst, onlySecond); k++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((differing - k) / (k + 1));
  }
  return { onlyFirst, onlySecond, p: Math.min(1, 2 * tail) };
}
