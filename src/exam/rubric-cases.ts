import type { Check } from "../domain/check.js";
import { BUILT_IN, type ExamCase } from "./cases/case.js";
import { narrowed } from "./narrowed.js";

/** A team's rubric, with its `standardExam`. */
export interface TeamRubric {
  check: Check;
  cases: readonly ExamCase[];
}

// The fewest on which a check can be seen to beat chance.
export const MIN_SEEDED = 2;
export const MIN_CLEAN = 5;

const cleanAmong = (cases: readonly ExamCase[]): number => cases.filter(({ defects }) => defects.length === 0).length;

export function areEnough(cases: readonly ExamCase[]): boolean {
  return cleanAmong(cases) >= MIN_CLEAN && cases.length - cleanAmong(cases) >= MIN_SEEDED;
}

/**
 * What stands in for the built-in exam: the rubric's own cases and, if it replaces a question, ours within its scope.
 * Otherwise ours are no use, as code that is clean for us can break a team's rules.
 */
export async function standardExam(
  check: Check,
  cases: readonly ExamCase[],
  builtIn: readonly ExamCase[],
): Promise<ExamCase[]> {
  const all: ExamCase[] = [];
  for (const examCase of [...cases, ...builtIn]) {
    const scoped = inScope(examCase, check);
    const faultsInScope = examCase.defects.every(({ path }) => check.appliesTo?.(path));
    if (faultsInScope && (await scoped.open()).files.length > 0) all.push({ ...scoped, source: BUILT_IN });
  }
  const canFit = cleanAmong(all.filter(({ fitSide }) => fitSide)) >= MIN_CLEAN;
  // With few cases, all are needed as evidence, and the threshold stays at the model's own yes.
  return canFit && areEnough(all.filter(({ fitSide }) => !fitSide))
    ? all
    : all.map((one) => ({ ...one, fitSide: false }));
}

/** A change with nothing in the check's scope then proves nothing about it. */
export function inScope(examCase: ExamCase, { appliesTo = () => true }: Check): ExamCase {
  return narrowed(examCase, "in scope", async () => appliesTo);
}
