import { existsSync } from "node:fs";
import { join } from "node:path";
import { CHECKS } from "../checks/registry.js";
import { filesInTree, filesOnDisk } from "../config/files.js";
import { type Check, isQuestion } from "../domain/check.js";
import { ReviewError } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import type { Standing } from "../domain/policy.js";
import { printable } from "../domain/text.js";
import { LocalModel } from "../engine/local-model.js";
import { examineFiles } from "../exam/run.js";
import { NotARepositoryError, openRepository, type Repository } from "../git/repository.js";
import { PREFIX } from "../prompts/rubrics.js";
import { reviewHome } from "../store/home.js";
import { measureDrift } from "../team/drift.js";
import { fetchPinned } from "../team/fetch-pinned.js";
import { LOCK_FILE } from "../team/layout.js";
import { readLock } from "../team/lock-file.js";
import type { Lock } from "../team/lock-schema.js";
import { departuresFrom, entriesUnder } from "../team/locked.js";
import { readRubrics } from "../team/rubrics.js";
import { treeAt } from "../team/source.js";
import { showExamProgress } from "./exam-progress.js";
import { installCommand } from "./install-commands.js";
import { setUpModel } from "./model-commands.js";
import { withProgress } from "./model-progress.js";
import { print, warn } from "./output.js";
import { standingLines } from "./setup-standings.js";
import { showStatus } from "./status-line.js";

export interface SetupOptions {
  model?: string;
  locked?: boolean;
  base?: string;
  hooks: boolean;
  exam: boolean;
  prePush: boolean;
}

// Leaves room, within five minutes, for loading the model and for the step that is under way.
const SHORT_EXAM_SECONDS = 270;
const PROBE_SECONDS = 120;

export async function setupCommand(options: SetupOptions): Promise<void> {
  const home = reviewHome();
  // Before the download, so that a wrong folder costs no time.
  const repository =
    options.hooks || options.locked
      ? await openRepository(process.cwd()).catch(options.locked ? undefined : suggestNoHooks)
      : undefined;
  const team = repository && options.locked ? await pinnedIn(repository, options.base) : undefined;
  if (repository && !team && existsSync(join(repository.root, LOCK_FILE))) {
    warn(`Reviews here use the model that ${LOCK_FILE} pins. To get that one, run \`review setup --locked\`.`);
  }
  const file = await (team
    ? withProgress((report) => fetchPinned(team.lock, home, options.model, { report }))
    : setUpModel(options.model));

  const checks = [...CHECKS, ...(team?.rubrics ?? [])];
  const standings = (among: (check: Check) => unknown = () => true): { id: string; standing: Standing }[] => {
    const entryOf = entriesUnder(team?.lock, file, home);
    return checks.filter(among).map((check) => ({ id: check.id, standing: entryOf(check)?.standing ?? "unmeasured" }));
  };
  const asking = standings(({ ask }) => ask).map(({ standing }) => standing);
  const notes = departuresFrom(team?.lock, file, checks);
  if (asking.some((standing) => standing !== "off")) notes.push(...(await warmUp(file, checks, team?.lock, home)));
  // Before the exam, so that skipping it with Ctrl-C leaves a working hook.
  if (repository && options.hooks) await installCommand(options.prePush, repository);
  if (options.exam && !team && asking.includes("unmeasured")) {
    warn("This model has not been measured. A short exam takes up to five minutes; Ctrl-C or --no-exam skips it.");
    const request = { home, budgetSeconds: SHORT_EXAM_SECONDS, onProgress: showExamProgress };
    await examineFiles([file], request).finally(() => showStatus(""));
  }

  print(`Ready, with ${printable(file.name)}${team ? `, as ${LOCK_FILE} pins it` : ""}:`);
  for (const line of [...standingLines(standings()), ...notes]) print(line);
  const questions = standings(isQuestion).map(({ standing }) => standing);
  if (questions.every((standing) => standing === "off")) {
    print("This model did not pass the exam's open questions, so only pattern checks will run.");
  } else if (!team && !questions.includes("blocks")) {
    print("`review exam` measures the model in full, and `review exam --history` can let it block.");
  }
  if (!options.hooks) print("Run `review install` in each repository that should have the hook.");
}

async function pinnedIn({ git, root }: Repository, base?: string): Promise<{ lock: Lock; rubrics: Check[] }> {
  const files = base === undefined ? filesOnDisk(root) : filesInTree(await treeAt(git, base), base);
  const lock = await readLock(files);
  if (lock) return { lock, rubrics: await readRubrics(files) };
  throw new ReviewError(
    `${base ?? "This repository"} has no ${LOCK_FILE}; run \`review setup\`, then write one with \`review lock\`.`,
  );
}

/** Does what the first commit would otherwise pay for, and says which checks have drifted on this machine. */
async function warmUp(
  file: ModelFile,
  checks: readonly Check[],
  lock: Lock | undefined,
  home: string,
): Promise<string[]> {
  warn(`Loading ${printable(file.name)} and saving its reading of the rubrics...`);
  const model = new LocalModel(file, home);
  try {
    await model.prepare(PREFIX);
    const entryOf = entriesUnder(lock, file, home);
    const blocking = checks.filter((check) => entryOf(check)?.standing === "blocks");
    const signal = AbortSignal.timeout(PROBE_SECONDS * 1000);
    return (await measureDrift(blocking, { model, entryOf, home, signal })).notes;
  } finally {
    await model.close();
  }
}

function suggestNoHooks(error: unknown): never {
  if (!(error instanceof NotARepositoryError)) throw error;
  throw new ReviewError(
    `${process.cwd()} is not in a git repository; change to one, or run \`review setup --no-hooks\`.`,
  );
}
