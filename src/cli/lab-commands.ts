import { join } from "node:path";
import { ReviewError } from "../domain/errors.js";
import { NotARepositoryError, openRepository, type Repository } from "../git/repository.js";
import { forgetInheritedRepository } from "../git/snapshot.js";
import { Lab } from "../lab/folder.js";
import type { OnProgress } from "../lab/progress.js";
import { openClone } from "../lab/repositories.js";
import { type Compiled, compile } from "../lab/tasks/compile.js";
import { compiledToText } from "../lab/text.js";
import { toJson } from "../report/json.js";
import { showStep } from "./exam-progress.js";
import type { CompileOptions, LabOptions } from "./lab-options.js";
import { showStatus } from "./status-line.js";

const SECONDS_BETWEEN_LINES = 5;
const onProgress: OnProgress = (step) => showStep("lab:", step, SECONDS_BETWEEN_LINES);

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

async function labFolder({ lab }: LabOptions): Promise<string> {
  forgetInheritedRepository();
  try {
    return lab || process.env.REVIEW_LAB || join((await openRepository(process.cwd())).commonDir, "review", "lab");
  } catch (error) {
    if (!(error instanceof NotARepositoryError)) throw error;
    throw new ReviewError("Outside a repository the lab needs a folder; give --lab, or set REVIEW_LAB.");
  }
}

async function show<Result extends object>(
  { format }: LabOptions,
  toText: (result: Result) => string,
  step: () => Promise<Result>,
): Promise<Result> {
  const result = await step().finally(() => showStatus(""));
  process.stdout.write(format === "json" ? toJson({ version: 1, ...result }) : toText(result));
  return result;
}
