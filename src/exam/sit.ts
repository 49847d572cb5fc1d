import { fingerprintOf } from "../checks/fingerprint.js";
import type { Check } from "../domain/check.js";
import { UNMEASURED } from "../domain/policy.js";
import type { Entry } from "../domain/scorecard.js";
import type { Scorecards } from "../store/scorecards.js";
import { type Attempt, type Attempts, SCORES_ONLY } from "./attempt.js";
import { BUILT_IN, type ExamCase, idOf } from "./cases/case.js";
import { type Grades, gradeAll, packGrades, unpackGrades } from "./grade.js";
import { outcomeAlone } from "./outcome.js";
import { type Pace, runCases } from "./run-cases.js";
import { type Judgement, judgeAll, satWholeExam } from "./standing.js";
import { fitThreshold, scoresOf } from "./threshold.js";

export interface Exam extends Pace {
  checks: readonly Check[];
  builtIn: readonly ExamCase[];
  attempts: Attempts;
  scorecards: Scorecards;
  /** The keys of commits that deserved to be blocked. */
  trueCatches: ReadonlySet<string>;
  /** Run checks that are off on real commits too. */
  all?: boolean;
}

export interface Sitting {
  entries: Map<Check, Entry>;
  attempts: Map<ExamCase, Attempt>;
  /** The checks that ran on the real commits. */
  ranOnCommits: ReadonlySet<Check>;
  fitted: ReadonlySet<string>;
}

interface Evidence {
  threshold: number;
  grades: Grades;
}

// Under a deadline, this share of the time goes to scoring and the rest to writing findings.
const SCORING_SHARE = 0.55;

/** Adds some cases to what the scorecards already hold, and works out every check's standing again. */
export async function sit(cases: readonly ExamCase[], exam: Exam): Promise<Sitting> {
  const { checks, attempts, builtIn, trueCatches } = exam;
  const records = new Map(checks.map((check) => [check, earlierEvidence(check, exam)]));
  const fitted = new Set(builtIn.filter(({ fitSide }) => fitSide).map(({ key }) => key));
  for (const { grades } of records.values()) for (const [key, grade] of grades) if (grade.fitted) fitted.add(key);

  const written = await fitThresholds(
    cases.filter(({ real }) => !real),
    records,
    fitted,
    exam,
  );

  const results = new Map<ExamCase, Attempt>();
  const examine = async (stage: string, some: readonly ExamCase[], running: [Check, Evidence][]): Promise<void> => {
    const wanted = new Map(running.map(([check, { threshold }]) => [check, threshold]));
    const made = [...(await runCases(stage, some, wanted, attempts, exam))];
    for (const [check, { threshold, grades }] of running) {
      const outcomes = made.map(([examCase, attempt]) => outcomeAlone(check, threshold, examCase, attempt));
      forgetEarlierVersions(grades, some);
      for (const [key, grade] of gradeAll(check.id, outcomes, fitted)) grades.set(key, grade);
    }
    for (const [examCase, attempt] of made) results.set(examCase, attempt);
  };
  const judge = (): Map<Check, Judgement> => {
    const counted = (grades: Grades): Grades => new Map([...grades].filter(([key]) => !trueCatches.has(key)));
    return judgeAll(new Map([...records].map(([check, { grades }]) => [check, counted(grades)])), builtIn);
  };

  await examine("findings", written, [...records]);
  const soFar = judge();
  const hopeful = [...records].filter(([check]) => exam.all || soFar.get(check)?.standing !== "off");
  await examine(
    "commits",
    cases.filter(({ real }) => real),
    hopeful,
  );

  const judgements = judge();
  const entries = new Map<Check, Entry>();
  for (const [check, { threshold, grades }] of records) {
    const fingerprint = fingerprintOf(check, attempts.model.identity);
    entries.set(check, { fingerprint, threshold, ...(judgements.get(check) as Judgement), grades: packGrades(grades) });
  }
  return { entries, attempts: results, ranOnCommits: new Set(hopeful.map(([check]) => check)), fitted };
}

/** A written case that was edited has a new key, and its old grade must go. */
function forgetEarlierVersions(grades: Grades, cases: readonly ExamCase[]): void {
  const current = new Map(cases.map(({ source, id, key }) => [`${source} ${id}`, key]));
  for (const [key, { source, real }] of grades) {
    if (!real && (current.get(`${source} ${idOf(key)}`) ?? key) !== key) grades.delete(key);
  }
}

/** Whether some check still has built-in cases to sit. Real commits alone cannot show that it finds anything. */
export function needsBuiltIn(exam: Exam): boolean {
  return exam.checks.some((check) => !satWholeExam(earlierEvidence(check, exam).grades, exam.builtIn));
}

function earlierEvidence(check: Check, { scorecards, attempts, builtIn }: Exam): Evidence {
  const { identity } = attempts.model;
  const entry = scorecards.entry(check, identity, fingerprintOf(check, identity));
  const current = new Set(builtIn.map(({ key }) => key));
  const grades = [...unpackGrades(entry)].filter(([key, { source }]) => source !== BUILT_IN || current.has(key));
  return { threshold: (entry ?? UNMEASURED).threshold, grades: new Map(grades) };
}

/** Scores the questions before any finding is written. Returns the cases that there was time to score. */
async function fitThresholds(
  cases: readonly ExamCase[],
  records: Map<Check, Evidence>,
  fitted: Set<string>,
  exam: Exam,
): Promise<readonly ExamCase[]> {
  const hasBuiltIn = cases.some(({ source }) => source === BUILT_IN);
  const questions = [...records].filter(([check]) => check.ask);
  if (questions.length === 0 || cases.length === 0) return cases;
  const now = performance.now();
  const pace = { ...exam, deadline: now + ((exam.deadline ?? Infinity) - now) * SCORING_SHARE };
  const wanted = new Map(questions.map(([check]) => [check, SCORES_ONLY]));
  const scored = await runCases("scores", cases, wanted, exam.attempts, pace);
  const fitSide = [...scored].filter(([{ fitSide }]) => fitSide);
  for (const [check, record] of questions) {
    // Other cases are judged by the threshold in force, and a whole exam is not fitted again.
    if (record.grades.size > 0 && (!hasBuiltIn || satWholeExam(record.grades, exam.builtIn))) continue;
    // Nor does a shorter run undo a longer one.
    const scoredKeys = new Set(fitSide.map(([{ key }]) => key));
    if ([...record.grades].some(([key, grade]) => grade.fitted && grade.source === BUILT_IN && !scoredKeys.has(key)))
      continue;
    const threshold = fitThreshold(scoresOf(check, fitSide));
    if (threshold !== record.threshold) records.set(check, { threshold, grades: new Map() });
    for (const [{ key }] of fitSide) fitted.add(key);
  }
  return [...scored.keys()];
}
