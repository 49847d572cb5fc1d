import { type Attempt, type Attempts, ranOutOfTime, type Wanted } from "./attempt.js";
import type { ExamCase } from "./cases/case.js";

export interface ExamProgress {
  stage: string;
  done: number;
  total: number;
  /** Null until some case has needed real work. */
  secondsLeft: number | null;
}

export interface Pace {
  /** On the clock of `performance.now()`. Cases not finished by then are left out. */
  deadline?: number;
  onProgress?(progress: ExamProgress): void;
}

// One vast commit must not hold up the rest. It is counted as incomplete, and a rerun continues it.
const COMMIT_BUDGET_MS = 120_000;
// A case that took less was replayed from the store, and says nothing about the time left.
const MIN_WORK_MS = 20;

export function runCases(
  stage: string,
  cases: readonly ExamCase[],
  wanted: Wanted,
  attempts: Attempts,
  pace: Pace,
): Promise<Map<ExamCase, Attempt>> {
  return runEach(stage, wanted.size > 0 ? cases : [], pace, (examCase, budgetMs) =>
    attempts.of(examCase, wanted, budgetMs),
  );
}

export async function runEach(
  stage: string,
  cases: readonly ExamCase[],
  { deadline = Infinity, onProgress }: Pace,
  attemptAt: (examCase: ExamCase, budgetMs: number) => Promise<Attempt>,
): Promise<Map<ExamCase, Attempt>> {
  const results = new Map<ExamCase, Attempt>();
  let workStarted: { at: number; done: number } | undefined;
  for (const [done, examCase] of cases.entries()) {
    const started = performance.now();
    if (started >= deadline) break;
    const perCase = workStarted && (started - workStarted.at) / (done - workStarted.done);
    const secondsLeft =
      perCase === undefined ? null : Math.min(perCase * (cases.length - done), deadline - started) / 1000;
    onProgress?.({ stage, done, total: cases.length, secondsLeft });
    const attempt = await attemptAt(
      examCase,
      Math.min(deadline - started, examCase.real ? COMMIT_BUDGET_MS : Infinity),
    );
    if (!examCase.real && ranOutOfTime(attempt)) break;
    results.set(examCase, attempt);
    if (performance.now() - started >= MIN_WORK_MS) workStarted ??= { at: started, done };
  }
  return results;
}
