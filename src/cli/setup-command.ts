import { earnedBy } from "../checks/earned.js";
import { CHECKS } from "../checks/registry.js";
import { ReviewError } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import type { Standing } from "../domain/policy.js";
import { printable } from "../domain/text.js";
import { LocalModel } from "../engine/local-model.js";
import { examineFiles } from "../exam/run.js";
import { NotARepositoryError, openRepository } from "../git/repository.js";
import { PREFIX } from "../prompts/rubrics.js";
import { reviewHome } from "../store/home.js";
import { showExamProgress } from "./exam-progress.js";
import { installCommand } from "./install-commands.js";
import { setUpModel } from "./model-commands.js";
import { print, warn } from "./output.js";
import { showStatus } from "./status-line.js";

export interface SetupOptions {
  model?: string;
  hooks: boolean;
  exam: boolean;
  prePush: boolean;
}

// Leaves room, within five minutes, for loading the model and for the step that is under way.
const SHORT_EXAM_SECONDS = 270;

export async function setupCommand(options: SetupOptions): Promise<void> {
  const home = reviewHome();
  // Before the download, so that a wrong folder costs no time.
  const repository = options.hooks ? await openRepository(process.cwd()).catch(suggestNoHooks) : undefined;
  const file = await setUpModel(options.model);
  const questions = (): Standing[] => standingsOf(file, home, true).map(([, standing]) => standing);
  if (questions().some((standing) => standing !== "off")) {
    warn(`Loading ${printable(file.name)} and saving its reading of the rubrics...`);
    const model = new LocalModel(file, home);
    await model.prepare(PREFIX).finally(() => model.close());
  }
  // Before the exam, so that skipping it with Ctrl-C leaves a working hook.
  if (repository) await installCommand(options.prePush, repository);
  if (options.exam && questions().includes("unmeasured")) {
    warn("This model has not been measured. A short exam takes up to five minutes; Ctrl-C or --no-exam skips it.");
    const request = { home, budgetSeconds: SHORT_EXAM_SECONDS, onProgress: showExamProgress };
    await examineFiles([file], request).finally(() => showStatus(""));
  }
  print(`Ready, with ${printable(file.name)}:`);
  for (const [id, standing] of standingsOf(file, home)) print(`  ${id.padEnd(26)}${standing}`);
  if (questions().every((standing) => standing === "off")) {
    print("This model did not pass the exam's open questions, so only pattern checks will run.");
  } else if (!questions().includes("blocks")) {
    print("`review exam` measures the model in full, and `review exam --history` can let it block.");
  }
  if (!repository) print("Run `review install` in each repository that should have the hook.");
}

function standingsOf(file: ModelFile, home: string, onlyQuestions = false): [string, Standing][] {
  const entryOf = earnedBy(file, home);
  const checks = CHECKS.filter((check) => check.ask || !onlyQuestions);
  return checks.map((check) => [check.id, entryOf(check)?.standing ?? "unmeasured"]);
}

function suggestNoHooks(error: unknown): never {
  if (!(error instanceof NotARepositoryError)) throw error;
  throw new ReviewError(
    `${process.cwd()} is not in a git repository; change to one, or run \`review setup --no-hooks\`.`,
  );
}
