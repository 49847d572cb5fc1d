import { existsSync } from "node:fs";
import { ReviewError } from "../../domain/errors.js";
import { hashOf } from "../../domain/hash.js";
import { backendId } from "../../engine/backend.js";
import { LocalModel } from "../../engine/local-model.js";
import { locateModel } from "../../models/locate.js";
import { withAnswerCache } from "../../store/answer-cache.js";
import { type Lab, toJsonLines, writeWhole } from "../folder.js";
import type { OnProgress } from "../progress.js";
import { type Run, readRun, readRuns, readSaved } from "../runs/saved.js";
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
  const model = request.judge
    ? new LocalModel(await locateModel(request.home, request.judge), request.home)
    : undefined;
  try {
    const judge = model ? modelJudge(withAnswerCache(model, lab.path("cache/answers"), backendId())) : MECHANICAL_JUDGE;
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
      if (model && model.identity.sha256 === run.configuration.model?.sha256)
        graded.notes.push(`In ${run.name}, the judge graded its own reviews.`);
    }
    return graded;
  } finally {
    await model?.close();
  }
}

async function gradeOf(
  { task, ending, remarks, reference }: Attempted,
  judge: Judge,
  policy: RewardPolicy,
  labels: readonly Labelled[],
): Promise<TaskGrade> {
  const verdicts: Verdict[] = [];
  for (const remark of remarks) verdicts.push(await judge.verdictOn(remark, reference));
  const faults = reference.faults.map(({ id }) => id);
  return {
    task,
    reference: hashOf(reference).slice(0, 12),
    faults,
    isStrong: reference.faults.every(({ evidence }) => evidence === "strong"),
    ending,
    verdicts,
    reward: rewardOf(policy, faults, ending, verdicts),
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
