import { existsSync } from "node:fs";
import { ReviewError } from "../../domain/errors.js";
import { hashOf } from "../../domain/hash.js";
import type { ModelIdentity } from "../../domain/model.js";
import { backendId } from "../../engine/backend.js";
import { LocalModel } from "../../engine/local-model.js";
import { locateModel } from "../../models/locate.js";
import { withAnswerCache } from "../../store/answer-cache.js";
import { type Lab, toJsonLines, writeWhole } from "../folder.js";
import type { OnProgress } from "../progress.js";
import { type Review, type Run, readRun, readRuns, readSaved } from "../runs/saved.js";
import type { Reference } from "../tasks/task.js";
import { type Grading, saveGrading, type TaskGrade } from "./grading.js";
import { type Judge, MECHANICAL_JUDGE, type Verdict } from "./judge.js";
import { type Attempted, attemptsOf, type Labelled, loadLabels, sheetOf } from "./labels.js";
import { modelJudge } from "./model-judge.js";
import { loadPolicy, policyId, type RewardPolicy } from "./policy.js";
import { qualify } from "./qualify.js";
import { rewardOf } from "./reward.js";
import { type Summary, summaryOf } from "./summary.js";

export interface GradeRequest {
  /** With none, every run. */
  runs: readonly string[];
  home: string;
  policy?: string;
  /** A model. Left out, the judge is mechanical. */
  judge?: string;
  labels?: string;
  onProgress: OnProgress;
}

export interface Graded {
  policy: string;
  judge: Grading["judge"];
  runs: (Summary & { file: string })[];
  notes: string[];
}

/** Grades saved reviews. It asks no reviewer anything, and changes no earlier grade. */
export async function gradeRuns(lab: Lab, request: GradeRequest): Promise<Graded> {
  const runs = finishedRuns(lab, request.runs);
  const policy = await loadPolicy(lab, request.policy);
  const labels = loadLabels(lab, request.labels);
  return withJudge(lab, request.home, request.judge, async (judge, model) => {
    const standing = {
      name: judge.name,
      fingerprint: judge.fingerprint,
      ...(await qualify(judge, labels, request.onProgress)),
    };
    const graded: Graded = { policy: policyId(policy), judge: standing, runs: [], notes: [] };
    for (const run of runs) {
      const grades: TaskGrade[] = [];
      const own = labels.filter((label) => label.run === run.name);
      for (const attempt of attemptsOf(lab, run, "grade")) {
        request.onProgress({
          stage: `${run.name}, grading`,
          done: grades.length,
          total: run.tasks.length,
          secondsLeft: null,
        });
        grades.push(await gradeOf(attempt, judge, policy, own));
      }
      const grading = { run: run.name, policy, judge: standing, grades };
      graded.runs.push({ ...summaryOf(grading), file: saveGrading(lab, grading) });
      if (model && model.sha256 === run.configuration.model?.sha256)
        graded.notes.push(`In ${run.name}, the judge graded its own reviews.`);
    }
    return graded;
  });
}

/** Lends the judge with this model or, without one, the mechanical judge. */
export async function withJudge<Result>(
  lab: Lab,
  home: string,
  named: string | undefined,
  use: (judge: Judge, model?: ModelIdentity) => Promise<Result>,
): Promise<Result> {
  if (!named) return use(MECHANICAL_JUDGE);
  const model = new LocalModel(await locateModel(home, named), home);
  const judge = modelJudge(withAnswerCache(model, lab.path("cache/answers"), backendId()));
  return use(judge, model.identity).finally(() => model.close());
}

export async function gradeReview(
  { ending, remarks }: Review,
  reference: Reference,
  judge: Judge,
  policy: RewardPolicy,
): Promise<Pick<TaskGrade, "verdicts" | "reward">> {
  const verdicts: Verdict[] = [];
  for (const remark of remarks) verdicts.push(await judge.verdictOn(remark, reference));
  const faults = reference.faults.map(({ id }) => id);
  return { verdicts, reward: rewardOf(policy, faults, ending, verdicts) };
}

async function gradeOf(
  attempt: Attempted,
  judge: Judge,
  policy: RewardPolicy,
  labels: readonly Labelled[],
): Promise<TaskGrade> {
  const { task, ending, remarks, reference } = attempt;
  return {
    task,
    reference: hashOf(reference).slice(0, 12),
    faults: reference.faults.map(({ id }) => id),
    isStrong: reference.faults.every(({ evidence }) => evidence === "strong"),
    ending,
    ...(await gradeReview(attempt, reference, judge, policy)),
    useful: remarks.map(
      (_, index) => labels.find((label) => label.task === task && label.finding === index + 1)?.useful ?? null,
    ),
  };
}

/** A part of a run is never graded, or stopping early would be a way to choose the tasks. */
function finishedRuns(lab: Lab, names: readonly string[]): Run[] {
  const runs = names.length > 0 ? names.map((name) => readRun(lab, name)) : readRuns(lab);
  if (runs.length === 0) throw new ReviewError("This lab has no run to grade; make one with `review lab run`.");
  for (const run of runs) {
    const left = run.tasks.length - readSaved(lab, run).length;
    if (left > 0)
      throw new ReviewError(
        `The run ${run.name} has ${left} of ${run.tasks.length} attempts left; repeat its \`review lab run\` to finish it.`,
      );
  }
  return runs;
}

export function writeSheet(lab: Lab, names: readonly string[], file: string): { sheet: string; findings: number } {
  if (existsSync(file)) throw new ReviewError(`${file} exists, and may hold labels; give --sheet a new file.`);
  const rows = finishedRuns(lab, names).flatMap((run) => sheetOf(run, attemptsOf(lab, run, "sheet of")));
  writeWhole(file, toJsonLines(rows));
  return { sheet: file, findings: rows.length };
}
