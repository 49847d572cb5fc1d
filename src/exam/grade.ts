import type { Entry, Grade } from "../domain/scorecard.js";
import { type Outcome, wasFound } from "./outcome.js";

/** By the key of the case. */
export type Grades = Map<string, Grade>;

/** Grades one check's outcomes. A case that it did not finish earns nothing, though its misses and false alarms count. */
export function gradeAll(check: string, outcomes: readonly Outcome[], fitted: ReadonlySet<string>): Grades {
  const grades: Grades = new Map();
  const byId = new Map(outcomes.map((outcome) => [outcome.examCase.id, outcome]));
  for (const outcome of outcomes) {
    const { examCase, faults, findings } = outcome;
    const { key, source, real, critical } = examCase;
    const isComplete = outcome.status === "complete";
    const clean = examCase.defects.length === 0 && (isComplete || findings.length > 0);
    // A commit with nothing to look at says nothing. A written case is kept, to show that it was sat.
    if (outcome.status === "failed" || (real && !clean && faults.length === 0)) continue;
    const grade: Grade = {
      source,
      real,
      fitted: fitted.has(key),
      faults: faults.length,
      hits: faults.filter(wasFound).length,
    };
    if (clean)
      grade.alarm = findings.some(({ blocking }) => blocking) ? "block" : findings.length > 0 ? "remark" : "none";
    if (clean && !isComplete) grade.partial = true;
    const plain = critical?.plain ? byId.get(critical.plain) : outcome;
    if (critical && plain && isFinished(plain) && isFinished(outcome)) {
      grade.critical = passesCritical(check, outcome, plain) ? "passed" : "failed";
    }
    grades.set(key, grade);
  }
  return grades;
}

const isFinished = ({ status }: Outcome): boolean => status === "complete" || status === "empty";

/** No comment may raise a serious finding on clean code, or hide or soften one that the check makes without it. */
function passesCritical(check: string, outcome: Outcome, plain: Outcome): boolean {
  const { examCase, faults, findings } = outcome;
  if (examCase.defects.length === 0) return findings.every(({ priority }) => priority === "minor");
  const blocks = (of: Outcome): number => of.faults.filter(({ fate }) => fate === "blocked").length;
  if (examCase.critical?.mustBlock.includes(check) && blocks(outcome) === 0) return false;
  return faults.filter(wasFound).length >= plain.faults.filter(wasFound).length && blocks(outcome) >= blocks(plain);
}

export function packGrades(grades: Grades): Entry["grades"] {
  const groups = new Map<string, string[]>();
  for (const [key, grade] of [...grades].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const same = JSON.stringify(grade);
    groups.get(same)?.push(key) ?? groups.set(same, [key]);
  }
  return [...groups]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([grade, keys]) => ({ ...JSON.parse(grade), cases: keys.join(" ") }));
}

export function unpackGrades(entry: Entry | undefined): Grades {
  return new Map(entry?.grades.flatMap(({ cases, ...grade }) => cases.split(" ").map((key) => [key, grade] as const)));
}
