import { comparePaired, type Paired } from "../../exam/statistics.js";
import type { Difference } from "../grades/difference.js";

export interface Sides<Value> {
  base: Value;
  trained: Value;
}

export interface Evidence {
  /** The trained model's reward less the base's, on the faulty tasks of the test split. */
  gain: Difference | null;
  /** The faults of the test split that only the base, or only the trained model, found. */
  testFaults: Paired;
  /** Clean changes with a finding above minor: it blocks, or would if its check were allowed to. */
  falseBlocks: Sides<{ test: number; exam: number }>;
  /** Controls that were not wholly reviewed, on which silence proves nothing. */
  unreviewed: Sides<number>;
  /** The tasks on which the base failed or ran out of time. A fault found there need be no gain. */
  baseCutShort: number;
  /** The controls of the test split. */
  controls: number;
  examFaults: Paired;
}

const SIGNIFICANT = 0.05;

/** Why the trained model is not to be adopted. With no reason, it is. */
export function objectionsTo(evidence: Evidence): string[] {
  const { gain, testFaults, falseBlocks, unreviewed, baseCutShort, controls, examFaults } = evidence;
  const wins = Math.max(0, testFaults.onlySecond - baseCutShort);
  const sure = comparePaired([...Array(wins).fill([false, true]), ...Array(testFaults.onlyFirst).fill([true, false])]);
  const hasMore = (where: "test" | "exam"): boolean => falseBlocks.trained[where] > falseBlocks.base[where];
  const objections = {
    "it shows no gain beyond the noise on the test split":
      !gain || gain.low <= 0 || wins <= sure.onlyFirst || sure.p >= SIGNIFICANT,
    "the test split has no clean control to show its false blocks": controls === 0,
    "it has more false blocks on the test split": hasMore("test"),
    "it has more false blocks in the exam": hasMore("exam"),
    "it left more clean controls unreviewed": unreviewed.trained > unreviewed.base,
    "it finds fewer faults in the exam": examFaults.onlyFirst > examFaults.onlySecond && examFaults.p < SIGNIFICANT,
  };
  return Object.entries(objections).flatMap(([objection, holds]) => (holds ? objection : []));
}
