import { readFileSync } from "node:fs";
import { RUBRICS, type RubricName } from "../domain/claim.js";
import { packageFile } from "../domain/package-file.js";

export interface Rubric {
  name: RubricName;
  /** What to look for. It goes in the prefix, which is read once for all reviews. */
  guidance: string;
  /** Read again for every unit, so it is short. */
  question: string;
}

function readText(name: string): string {
  return readFileSync(packageFile(`rubrics/${name}.md`), "utf8").trim();
}

function readRubric(name: RubricName): Rubric {
  const [guidance, question] = readText(name).split(/\s+^## Question\s+/m);
  if (!guidance || !question) throw new Error(`rubrics/${name}.md needs guidance and a "## Question" section.`);
  return { name, guidance, question };
}

export const BUILT_IN_RUBRICS: readonly Rubric[] = RUBRICS.map(readRubric);

/** The start of every prompt. It never varies, whichever checks run, so its state is kept on disk. */
export const PREFIX = [readText("instructions"), ...BUILT_IN_RUBRICS.map(({ guidance }) => guidance)].join("\n\n");
