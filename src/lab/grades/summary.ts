import type { Rate } from "../../domain/scorecard.js";
import { rateOf, total } from "../../exam/statistics.js";
import { tally } from "../lists.js";
import type { Grading, TaskGrade } from "./grading.js";
import { diagnosesOf } from "./reward.js";

export interface Summary {
  run: string;
  endings: Record<string, number>;
  /** The mean reward over faulty tasks, and over the clean controls that have one. */
  score: number | null;
  controlScore: number | null;
  faultsFound: Rate;
  cleanRemarked: Rate;
  opposing: number;
  /** Of the findings that a reader labelled. */
  useful: Rate;
}

export const isFaulty = ({ faults }: TaskGrade): boolean => faults.length > 0;
export const faultsFound = ({ faults, verdicts }: TaskGrade): boolean[] =>
  faults.map((fault) => diagnosesOf(fault, verdicts).length > 0);

export function summaryOf({ run, grades }: Pick<Grading, "run" | "grades">): Summary {
  const controls = grades.filter((grade) => !isFaulty(grade) && grade.reward !== null);
  const mean = (some: readonly TaskGrade[]) =>
    some.length > 0 ? total(some, ({ reward }) => reward ?? 0) / some.length : null;
  return {
    run,
    endings: tally(grades.map(({ ending }) => ending)),
    score: mean(grades.filter(isFaulty)),
    controlScore: mean(controls),
    faultsFound: rateOf(grades.flatMap(faultsFound), Boolean),
    cleanRemarked: rateOf(controls, ({ verdicts }) => verdicts.length > 0),
    opposing: grades.flatMap(({ verdicts }) => verdicts).filter(({ opposes }) => opposes).length,
    useful: rateOf(
      grades.flatMap(({ useful }) => useful.filter((said) => said !== null)),
      Boolean,
    ),
  };
}
