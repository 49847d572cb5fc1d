import { NOT_A_FILE, type PolicyFiles } from "../config/files.js";
import type { Check } from "../domain/check.js";
import { ReviewError } from "../domain/errors.js";
import { GUIDANCE_CHECK, RUBRICS_FOLDER } from "./layout.js";

// The model reads each rubric again for every unit, so this is what a commit's time can bear.
const MAX_RUBRICS = 50;

/** The path of each rubric file, by the id of its check. */
export async function listRubrics(files: PolicyFiles): Promise<Map<string, string>> {
  const names = (await files.list(RUBRICS_FOLDER)).filter((name) => /^(?!\.|readme\.md$).*\.md$/i.test(name));
  const paths = new Map<string, string>();
  for (const name of names.sort()) {
    const path = `${RUBRICS_FOLDER}/${name}`;
    const id = `team/${name.slice(0, -".md".length).toLowerCase().replaceAll(" ", "-")}`;
    if (!/^team\/[\w.-]+$/.test(id) || id === GUIDANCE_CHECK || paths.has(id)) {
      throw new ReviewError(
        `${files.nameOf(path)} cannot name the check ${id}; give it a name of its own, in letters, digits and "-".`,
      );
    }
    paths.set(id, path);
  }
  if (paths.size <= MAX_RUBRICS) return paths;
  throw new ReviewError(`${files.nameOf(RUBRICS_FOLDER)} has ${paths.size} rubrics; keep at most ${MAX_RUBRICS}.`);
}

/** A check for each rubric file that holds any rules. */
export async function readRubrics(files: PolicyFiles): Promise<Check[]> {
  const paths = await listRubrics(files);
  const texts = await files.read([...paths.values()]);
  const checks: Check[] = [];
  for (const [id, path] of paths) {
    const text = texts.get(path);
    if (typeof text !== "string") throw new ReviewError(`${files.nameOf(path)} ${NOT_A_FILE}`);
    const check = await (await import("./rubric-file.js")).parseRubric(id, text, files.nameOf(path));
    if (check) checks.push(check);
  }
  return checks;
}
