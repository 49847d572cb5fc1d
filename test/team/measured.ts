import { stringify } from "yaml";
import { examineFiles } from "../../src/exam/run.js";
import { locateModel } from "../../src/models/locate.js";
import { rubricsToExamine } from "../../src/team/cases.js";
import { lockOf, writeLock } from "../../src/team/write-lock.js";
import { clean } from "../support/samples.js";
import { logging } from "./in-process.js";

export const RUBRIC = { ".review/rubrics/logging.md": "---\nrubric: correctness\npaths: src/\n---\nUse the logger.\n" };

export function casesFor(seeded, quiet, path = "src/a.js") {
  const defects = [
    { path, lines: [2, 2], rubric: "architecture", summary: "It skips the logger.", keywords: ["bypasses"] },
  ];
  const cases = [
    ...Array.from({ length: seeded }, (_, n) => ({ kind: "seeded", defects, after: { [path]: logging(`f${n}`) } })),
    ...Array.from({ length: quiet }, (_, n) => ({ kind: "clean", after: { [path]: clean(`f${n}`) } })),
  ];
  return Object.fromEntries(
    cases.map((one, n) => [`.review/cases/logging/${n}.yaml`, stringify({ before: {}, ...one })]),
  );
}

/** What `review exam --team` does. Gives the rubric's result. */
export async function sitExam(repo, cases) {
  const home = process.env.REVIEW_HOME;
  const { rubrics } = await rubricsToExamine(repo.path);
  const { result } = await examineFiles([await locateModel(home)], { home, rubrics, cases, onlyRubrics: true });
  return result.rubrics[0].checks[0];
}

/** What `review lock` does, for the rubric alone. */
export async function pin(repo, edit = () => {}) {
  const home = process.env.REVIEW_HOME;
  const checks = (await rubricsToExamine(repo.path)).rubrics.map(({ check }) => check);
  const lock = await lockOf(await locateModel(home), checks, home);
  edit(lock);
  await writeLock(repo.path, lock);
  return lock;
}
