import { accessSync, constants, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ReviewError } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import { EXIT_CODES } from "../domain/report.js";
import { printable } from "../domain/text.js";
import type { ExamCase } from "../exam/cases/case.js";
import { historyCases } from "../exam/cases/commits.js";
import { loadCases } from "../exam/cases/load.js";
import { examToHtml } from "../exam/report/page.js";
import { examToText } from "../exam/report/text.js";
import { examineFiles } from "../exam/run.js";
import { openRepository } from "../git/repository.js";
import { resolveCommit } from "../git/revisions.js";
import { locateModel } from "../models/locate.js";
import { openWorkspace } from "../open.js";
import { toJson } from "../report/json.js";
import { reviewHome } from "../store/home.js";
import { markCommit } from "../store/true-catches.js";
import { DEFAULT_HISTORY, type ExamOptions } from "./exam-options.js";
import { showExamProgress } from "./exam-progress.js";
import { warn } from "./output.js";
import { showStatus } from "./status-line.js";

export async function examCommand(options: ExamOptions): Promise<number> {
  const home = reviewHome();
  checkOptions(options);
  const files: ModelFile[] = [];
  for (const name of options.model ?? [undefined]) files.push(await locateModel(home, name));
  const cases = await chosenCases(options);
  await markCommits(home, options.trueCatch ?? [], true);
  await markCommits(home, options.falseBlock ?? [], false);

  const { limit, budget: budgetSeconds, all, ablate, scorecards: scorecardFolder } = options;
  const request = { home, cases, limit, budgetSeconds, all, ablate, scorecardFolder, onProgress: showExamProgress };
  const run = await examineFiles(files, request).finally(() => showStatus(""));

  process.stdout.write(options.format === "json" ? toJson(run.result) : examToText(run.result));
  if (options.html) {
    writeFileSync(options.html, await examToHtml(run));
    warn(`Wrote ${printable(options.html)}`);
  }
  const whole = run.result.models.every(
    ({ cases: { planned, sat, outOfTime, failed } }) => sat === planned && outOfTime + failed.length === 0,
  );
  return whole ? EXIT_CODES.passed : EXIT_CODES.incomplete;
}

/** Before the exam, so that a slip does not cost its minutes. */
function checkOptions(options: ExamOptions): void {
  const once = ["cases", "repos", "history", "limit", "budget", "html", "scorecards"] as const;
  const repeated = once.find((name) => Array.isArray(options[name]));
  if (repeated) throw new ReviewError(`--${repeated} was given more than once; give it once.`);
  for (const name of ["history", "limit", "budget"] as const) {
    const value = String(options[name] ?? "");
    if (!/^(?:[1-9]\d*)?$/.test(value))
      throw new ReviewError(`--${name} takes a whole number above 0, such as --${name} 50.`);
  }
  try {
    if (options.html) accessSync(dirname(resolve(options.html)), constants.W_OK);
  } catch {
    throw new ReviewError(`${options.html} cannot be written; give --html a path in a folder that exists.`);
  }
}

/** Undefined stands for the built-in cases. Marking a commit needs none: standing is worked out from stored grades. */
async function chosenCases({
  cases,
  repos,
  history,
  trueCatch,
  falseBlock,
}: ExamOptions): Promise<ExamCase[] | undefined> {
  if ([cases, history, trueCatch, falseBlock].every((option) => option === undefined)) return undefined;
  const labelled = cases === undefined ? [] : loadCases(cases, repos);
  if (history === undefined) return labelled;
  const { repository, config } = await openWorkspace(process.cwd());
  return [...labelled, ...(await historyCases(repository, Number(history || DEFAULT_HISTORY), config.ignore))];
}

async function markCommits(home: string, revisions: readonly string[], isTrueCatch: boolean): Promise<void> {
  for (const revision of revisions) {
    const commit = await resolveCommit((await openRepository(process.cwd())).git, revision);
    markCommit(home, commit, isTrueCatch);
    warn(`Blocking ${commit.slice(0, 12)} now counts as ${isTrueCatch ? "a true catch" : "a false block"}.`);
  }
}
