// Chooses real commits by a rule, and stages them in clones of their own.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { packageFile } from "../../dist/domain/package-file.js";
import { readChanges } from "../../dist/git/changes.js";
import { openRepository } from "../../dist/git/repository.js";
import { renderUnit } from "../../dist/prompts/unit.js";
import { languageOf } from "../../dist/syntax/languages.js";
import { planUnits } from "../../dist/units/plan.js";
import { git } from "./process.js";

export const SIZES = { small: 10, usual: 60, large: 600 };
const TOLERANCE = 0.2;
// The scorecards are measured on the newest 300, so those are left out.
const [SKIPPED, SEARCHED] = [300, 700];
// The source commits that came next, to rebase over.
const FOLLOWERS = 10;

/** For each size, the commits of highest id that change only source and give something to read, one a repository. */
export async function chooseCommits(clones, counts, scratch) {
  const pins = Object.entries(JSON.parse(readFileSync(packageFile("exam/repositories.json"), "utf8")));
  const all = pins.flatMap(([name, pin]) => commitsOf(name, join(clones, basename(name)), pin));
  all.sort((a, b) => (a.id > b.id ? -1 : 1));
  const chosen = [];
  for (const [size, lines] of Object.entries(SIZES)) {
    const ofSize = [];
    for (const commit of all.filter((found) => Math.abs(found.lines - lines) <= TOLERANCE * lines)) {
      if (ofSize.length === counts[size]) break;
      if (ofSize.some(({ repository }) => repository === commit.repository)) continue;
      if ((await unitTexts(stage(commit, clones, scratch))).length > 0) ofSize.push({ ...commit, size });
    }
    if (ofSize.length < counts[size]) throw new Error(`Only ${ofSize.length} repositories have a ${size} commit.`);
    chosen.push(...ofSize.map((commit, rank) => ({ ...commit, rank })));
  }
  // One of each size first, so that a run that is cut short still covers them.
  return chosen.sort((a, b) => a.rank - b.rank);
}

// \0ID PARENT\n\nADDED\tREMOVED\tPATH\n...
function commitsOf(repository, clone, pin) {
  if (!existsSync(clone)) throw new Error(`${clone} must be a clone of ${repository}.`);
  const flags = ["--no-merges", "--min-parents=1", "--no-renames", "--numstat", "--format=%x00%H"];
  const log = git(clone, "log", ...flags, `--skip=${SKIPPED}`, `--max-count=${SEARCHED}`, pin);
  const commits = log.split("\0").flatMap((entry) => {
    const [id, ...rows] = entry.split("\n").filter(Boolean);
    const files = rows.map((row) => row.split("\t"));
    const lines = files.reduce((sum, [added, removed]) => sum + Number(added) + Number(removed), 0);
    return files.length > 0 && files.every(([, , path]) => languageOf(path)) ? { repository, id, lines } : [];
  });
  const after = (index) =>
    commits
      .slice(Math.max(0, index - FOLLOWERS), index)
      .map(({ id }) => id)
      .reverse();
  return commits.map((commit, index) => ({ ...commit, followers: after(index) }));
}

/** A new clone in `folder`, at the commit's parent, with the commit staged. */
export function stage({ repository, id }, clones, folder) {
  rmSync(folder, { recursive: true, force: true });
  git(clones, "clone", "--shared", "--no-checkout", basename(repository), folder);
  git(folder, "checkout", "-B", "bench", id);
  git(folder, "reset", "--soft", "HEAD^");
  return folder;
}

/** The staged diff with its enclosing functions, and none of the references that a review adds. */
export async function unitTexts(folder) {
  const [change] = await readChanges(await openRepository(folder), { kind: "staged" });
  const { units } = await planUnits(change, [], new AbortController().signal);
  return units.filter(({ lines }) => lines.length > 0).map((unit) => renderUnit(unit, []));
}
