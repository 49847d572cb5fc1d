import { accessSync, constants, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { filesOnDisk } from "../config/files.js";
import { ReviewError } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import { EXIT_CODES } from "../domain/report.js";
import { printable } from "../domain/text.js";
import type { ExamCase } from "../exam/cases/case.js";
import { historyCases } from "../exam/cases/commits.js";
import { loadCases } from "../exam/cases/load.js";
import { asTheHookSees } from "../exam/narrowed.js";
import { examToHtml } from "../exam/report/page.js";
import { examToText } from "../exam/report/text.js";
import type { TeamRubric } from "../exam/rubric-cases.js";
import { type ExamResult, examineFiles } from "../exam/run.js";
import { openRepository } from "../git/repository.js";
import { resolveCommit } from "../git/revisions.js";
import { openWorkspace } from "../open.js";
import { toJson } from "../report/json.js";
import { reviewHome } from "../store/home.js";
import { markCommit } from "../store/true-catches.js";
import { rubricsToExamine } from "../team/cases.js";
import { RUBRICS_FOLDER, TEAM_HELP } from "../team/layout.js";
import { readLock } from "../team/lock-file.js";
import { modelUnder } from "../team/locked.js";
import { DEFAULT_HISTORY, type ExamOptions } from "./exam-options.js";
import { showExamProgress } from "./exam-progress.js";
import { warn } from "./output.js";
import { showStatus } from "./status-line.js";

export async function examCommand(options: ExamOptions): Promise<number> {
  const home = reviewHome();
  checkOptions(options);
  const root = await rootHere(options.team);
  const lock = root && !options.model ? await readLock(filesOnDisk(root)) : undefined;
  const files: ModelFile[] = [];
  for (const name of options.model ?? [undefined]) files.push(await modelUnder(lock, home, name));
  const rubrics = root && options.cases === undefined && options.team !== false ? await teamRubrics(root, options) : [];
  const cases = await chosenCases(options);
  await markCommits(home, options.trueCatch ?? [], true);
  await markCommits(home, options.falseBlock ?? [], false);

  const { limit, budget: budgetSeconds, all, ablate, scorecards: scorecardFolder } = options;
  const request = { home, cases, limit, budgetSeconds, all, ablate, scorecardFolder, onProgress: showExamProgress };
  const run = await examineFiles(files, { ...request, rubrics, onlyRubrics: options.team }).finally(() =>
    showStatus(""),
  );

  const shown = withRubricsAsSections(run.result);
  process.stdout.write(options.format === "json" ? toJson(run.result) : examToText(shown));
  if (options.html) {
    writeFileSync(options.html, await examToHtml({ ...run, result: shown }));
    warn(`Wrote ${printable(options.html)}`);
  }
  const whole = shown.models.every(
    ({ cases: { planned, sat, outOfTime, failed } }) => sat === planned && outOfTime + failed.length === 0,
  );
  return whole ? EXIT_CODES.passed : EXIT_CODES.incomplete;
}

/** The exam of our own checks needs no repository. */
async function rootHere(isNeeded?: boolean): Promise<string | undefined> {
  try {
    return (await openRepository(process.cwd())).root;
  } catch (error) {
    if (isNeeded || !(error instanceof ReviewError)) throw error;
    return undefined;
  }
}

async function teamRubrics(root: string, { team }: ExamOptions): Promise<TeamRubric[]> {
  const { rubrics, notes } = await rubricsToExamine(root);
  if (team && rubrics.length === 0) {
    throw new ReviewError(
      notes[0] ?? `This repository has no rubric in ${RUBRICS_FOLDER}; ${TEAM_HELP} shows how to write one.`,
    );
  }
  for (const note of notes) warn(note);
  return rubrics;
}

function withRubricsAsSections(result: ExamResult): ExamResult {
  const sections = (result.rubrics ?? []).map((one) => ({
    ...one,
    model: { ...one.model, name: `${one.checks[0]?.id} with ${one.model.name}` },
  }));
  return { ...result, models: [...result.models, ...sections] };
}

/** Before the exam, so that a slip does not cost its minutes. */
function checkOptions(options: ExamOptions): void {
  const once = ["cases", "repos", "history", "limit", "budget", "html", "scorecards"] as const;
  const repeated = once.find((name) => Array.isArray(options[name]));
  if (repeated) throw new ReviewError(`--${repeated} was given more than once; give it once.`);
  if (options.team && (options.cases !== undefined || options.ablate)) {
    throw new ReviewError("--team sits each rubric's own cases; leave out --cases and --ablate.");
  }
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
  const commits = await historyCases(repository, Number(history || DEFAULT_HISTORY), config.ignore);
  return [...labelled, ...commits.map((commit) => asTheHookSees(commit, repository))];
}

async function markCommits(home: string, revisions: readonly string[], isTrueCatch: boolean): Promise<void> {
  for (const revision of revisions) {
    const commit = await resolveCommit((await openRepository(process.cwd())).git, revision);
    markCommit(home, commit, isTrueCatch);
    warn(`Blocking ${commit.slice(0, 12)} now counts as ${isTrueCatch ? "a true catch" : "a false block"}.`);
  }
}
