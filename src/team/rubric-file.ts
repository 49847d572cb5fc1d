import { z } from "zod";
import { parseData } from "../config/data.js";
import { describeProblem } from "../config/problem.js";
import { PATTERN } from "../config/schema.js";
import type { Check } from "../domain/check.js";
import { RUBRICS } from "../domain/claim.js";
import { ReviewError } from "../domain/errors.js";
import { pathMatcher } from "../domain/globs.js";
import { hashOf } from "../domain/hash.js";
import { TEAM_HELP } from "./layout.js";
import { parseMarkdown, sectionsTitled, textOf } from "./markdown.js";
import { rulesCheck } from "./rules-check.js";

// The model reads each rubric again for every unit.
const MAX_RUBRIC_LENGTH = 2000;

const FRONT_MATTER = z.strictObject({
  rubric: z.enum(RUBRICS).optional(),
  paths: z.preprocess(
    (paths) => (typeof paths === "string" ? [paths] : paths),
    z.array(PATTERN).min(1, "expected at least one path pattern").default(["**"]),
  ),
  replace: z.boolean().default(false),
  description: z.string().optional(),
});

export async function parseRubric(id: string, text: string, place: string): Promise<Check | undefined> {
  const { frontMatter, lines } = parseMarkdown(text);
  if (lines[0]?.text.trim() === "---" || text.includes("\0")) {
    throw new ReviewError(`${place} is not UTF-8 text with its settings between two --- lines; see ${TEAM_HELP}.`);
  }
  const data = frontMatter ? await parseData(frontMatter, place, TEAM_HELP) : {};
  const { data: settings, error } = FRONT_MATTER.safeParse(data, { reportInput: true });
  if (error) throw new ReviewError(`${place} has ${describeProblem(error, FRONT_MATTER, TEAM_HELP)}.`);
  const named = settings.rubric ?? RUBRICS.find((name) => id === `team/${name}`);
  if (settings.replace && !named) {
    throw new ReviewError(`${place} does not say what it replaces; add \`rubric:\` with one of ${RUBRICS.join(", ")}.`);
  }

  const { inside, outside } = sectionsTitled(/^[#\s]*question[:#\s]*$/i, lines);
  const [rules, question] = [textOf(outside), textOf(inside).replace(/\s+/g, " ").trim() || undefined];
  if (!question && outside.every(({ level }) => level)) return undefined;
  const length = rules.length + (question?.length ?? 0);
  if (length > MAX_RUBRIC_LENGTH) {
    throw new ReviewError(`${place} has ${length} characters of rules; shorten or split it to ${MAX_RUBRIC_LENGTH}.`);
  }
  const rubric = named ?? "architecture";
  const isInScope = pathMatcher(settings.paths);
  return rulesCheck({
    id,
    rubric,
    replaces: settings.replace ? `${rubric}/question` : undefined,
    digest: hashOf(rules, question, rubric, settings.paths, settings.replace),
    question,
    textFor: (path) => (isInScope(path) ? rules || (question ?? "") : ""),
  });
}
