import { join } from "node:path";
import { ReviewError } from "../domain/errors.js";
import { NotARepositoryError, openRepository, type Repository } from "../git/repository.js";
import { forgetInheritedRepository } from "../git/snapshot.js";
import { buildCorpus } from "../lab/corpus/build.js";
import { checkCorpus } from "../lab/corpus/check.js";
import { Lab } from "../lab/folder.js";
import { compareRuns } from "../lab/grades/compare.js";
import { gradeRuns, writeSheet } from "../lab/grades/grade.js";
import type { OnProgress } from "../lab/progress.js";
import { openClone, repositoriesIn } from "../lab/repositories.js";
import { exportTasks, runTasks } from "../lab/runs/run.js";
import { type Compiled, compile } from "../lab/tasks/compile.js";
import {
  builtToText,
  checkedToText,
  collectedToText,
  comparedToText,
  compiledToText,
  exportedToText,
  gradedToText,
  sheetToText,
} from "../lab/text.js";
import { toJson } from "../report/json.js";
import { reviewHome } from "../store/home.js";
import { showStep } from "./exam-progress.js";
import type {
  CompareOptions,
  CompileOptions,
  CorpusOptions,
  GradeOptions,
  LabOptions,
  RunOptions,
} from "./lab-options.js";
import { showStatus } from "./status-line.js";

const NOT_READY = 1;
const SECONDS_BETWEEN_LINES = 5;
export const onProgress: OnProgress = (step) => showStep("lab:", step, SECONDS_BETWEEN_LINES);

export async function compileCommand(options: CompileOptions): Promise<void> {
  const { name, rev: revision, commits, comments } = options;
  if (options.clones.length > 1 && (name || comments)) {
    throw new ReviewError("--name and --comments belong to one repository; compile each in turn.");
  }
  const folder = await labFolder(options);
  const clones: Repository[] = [];
  for (const path of options.clones.length > 0 ? options.clones : ["."]) clones.push(await openClone(path));
  const lab = Lab.openOrCreate(folder);
  await show(options, compiledToText, async () => {
    const repositories: Compiled[] = [];
    for (const clone of clones)
      repositories.push(await compile(lab, clone, { name, revision, commits, comments, onProgress }));
    return { lab: lab.root, repositories };
  });
}

export async function corpusCommand(options: CorpusOptions): Promise<number> {
  if (options.action && options.notes)
    throw new ReviewError("A check imports nothing; give --notes to `review lab corpus`.");
  const lab = Lab.open(await labFolder(options));
  if (options.action) return (await show(options, checkedToText, () => checkCorpus(lab))).ready ? 0 : NOT_READY;
  await show(options, builtToText, () => buildCorpus(lab, options.notes));
  return 0;
}

export async function runCommand(options: RunOptions): Promise<void> {
  const {
    name,
    split,
    limit,
    harness = "full",
    model,
    adapter,
    sarif,
    budget: budgetSeconds,
    export: target,
  } = options;
  const lab = Lab.open(await labFolder(options));
  const repositories = repositoriesIn(lab, options.repositories);
  const request = {
    name,
    split,
    limit,
    repositories,
    harness,
    model,
    adapter,
    sarif,
    budgetSeconds,
    home: reviewHome(),
    onProgress,
  };
  if (target) await show(options, exportedToText, () => exportTasks(lab, request, target, onProgress));
  else await show(options, collectedToText, () => runTasks(lab, request));
}

export async function gradeCommand(options: GradeOptions): Promise<void> {
  const { runs, policy, judge, labels, sheet } = options;
  const lab = Lab.open(await labFolder(options));
  if (sheet) await show(options, sheetToText, async () => writeSheet(lab, runs, sheet));
  else
    await show(options, gradedToText, () =>
      gradeRuns(lab, { runs, policy, judge, labels, home: reviewHome(), onProgress }),
    );
}

export async function compareCommand(options: CompareOptions): Promise<void> {
  const lab = Lab.open(await labFolder(options));
  await show(options, comparedToText, async () => compareRuns(lab, options));
}

export async function labFolder({ lab }: LabOptions): Promise<string> {
  forgetInheritedRepository();
  try {
    return lab || process.env.REVIEW_LAB || join((await openRepository(process.cwd())).commonDir, "review", "lab");
  } catch (error) {
    if (!(error instanceof NotARepositoryError)) throw error;
    throw new ReviewError("Outside a repository the lab needs a folder; give --lab, or set REVIEW_LAB.");
  }
}

export async function show<Result extends object>(
  { format }: LabOptions,
  toText: (result: Result) => string,
  step: () => Promise<Result>,
): Promise<Result> {
  const result = await step().finally(() => showStatus(""));
  process.stdout.write(format === "json" ? toJson({ version: 1, ...result }) : toText(result));
  return result;
}
