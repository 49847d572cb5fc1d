import { join } from "node:path";
import { filesOnDisk, NOT_A_FILE } from "../config/files.js";
import type { Check } from "../domain/check.js";
import { ReviewError } from "../domain/errors.js";
import type { ExamCase } from "../exam/cases/case.js";
import { builtInCases, loadCases } from "../exam/cases/load.js";
import { areEnough, MIN_CLEAN, MIN_SEEDED, standardExam, type TeamRubric } from "../exam/rubric-cases.js";
import { CASES_FOLDER } from "./layout.js";
import { readRubrics } from "./rubrics.js";

/** The repository's rubrics that have enough cases to be measured, and a note on each of the others. */
export async function rubricsToExamine(root: string): Promise<{ rubrics: TeamRubric[]; notes: string[] }> {
  const [rubrics, notes]: [TeamRubric[], string[]] = [[], []];
  for (const check of await readRubrics(filesOnDisk(root))) {
    const folder = `${CASES_FOLDER}/${check.id.slice("team/".length)}`;
    const cases = await standardExam(check, await casesIn(root, folder, check), check.replaces ? builtInCases() : []);
    if (areEnough(cases)) rubrics.push({ check, cases });
    else
      notes.push(
        `${check.id} is not measured; put at least ${MIN_SEEDED} seeded and ${MIN_CLEAN} clean cases in ${folder}.`,
      );
  }
  return { rubrics, notes };
}

async function casesIn(root: string, folder: string, check: Check): Promise<ExamCase[]> {
  const files = filesOnDisk(root);
  const paths = (await files.list(folder))
    .filter((name) => /^[^.].*\.ya?ml$/.test(name))
    .map((name) => `${folder}/${name}`);
  if (paths.length === 0) return [];
  for (const [path, text] of await files.read(paths)) if (text === null) throw new ReviewError(`${path} ${NOT_A_FILE}`);
  const cases: ExamCase[] = [];
  for (const examCase of loadCases(join(root, folder))) {
    const changed = (await examCase.open()).files.map(({ path }) => path);
    const stray = examCase.defects.map(({ path }) => path).find((path) => !check.appliesTo?.(path));
    if (stray || !changed.some((path) => check.appliesTo?.(path))) {
      throw new ReviewError(
        `The case ${examCase.id} in ${folder} changes ${stray ?? changed[0] ?? "nothing"}, which ${check.id} does not cover; use a path within its \`paths\`.`,
      );
    }
    // Every fault in the folder is this rubric's to find.
    cases.push({ ...examCase, defects: examCase.defects.map((defect) => ({ ...defect, rubric: check.rubric })) });
  }
  return cases;
}
