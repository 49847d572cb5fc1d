import { existsSync, readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { Lab } from "../../src/lab/folder.js";
import { openClone } from "../../src/lab/repositories.js";
import { compile } from "../../src/lab/tasks/compile.js";
import { readExclusions, readTasks } from "../../src/lab/tasks/task.js";
import { jsonLines } from "../support/folder.js";

export const onProgress = () => {};
export const jsonl = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
export const rowsIn = (file) => (existsSync(file) ? jsonLines(readFileSync(file, "utf8")) : []);

/** A function whose second line is `body`. */
export const fn = (name, body) => `export function ${name}(price, tax) {\n  ${body}\n}\n`;

/** Commits on a given day, counted from the start of 2020, and gives the id. */
export function commitOn(repo, day, files, message) {
  const date = new Date(Date.UTC(2020, 0, 1 + day)).toISOString();
  const env = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  const { status, output } = repo.stage(files).attempt(["commit", "-m", message], { env });
  if (status !== 0) throw new Error(output);
  return repo.head();
}

export const FIX_MESSAGE = "Fix the total being too low when a levy is due";

/** One fault, its fix, and one commit that stays untouched. */
export function shop(sandbox, name = "shop") {
  const repo = sandbox.repository(name);
  const root = commitOn(
    repo,
    0,
    { "README.md": `${name}\n`, "src/unit.js": "export const unit = 'cents';\n" },
    "Start",
  );
  const faulty = commitOn(repo, 1, { "src/total.js": fn("total", "return price - tax;") }, "Add a total");
  const clean = commitOn(
    repo,
    2,
    { "src/label.js": "export const label = (item) => item.name.trim();\n" },
    "Add labels",
  );
  const fix = commitOn(repo, 200, { "src/total.js": fn("total", "return price + tax;") }, FIX_MESSAGE);
  return { repo, root, faulty, clean, fix };
}

export async function compiled(repo, request = {}) {
  const lab = Lab.openOrCreate(repo.at(".git/review/lab"));
  const { repository } = await compile(lab, await openClone(repo.path), {
    revision: "HEAD",
    commits: 5000,
    onProgress,
    ...request,
  });
  const answered = readTasks(lab, `tasks/${repository}`);
  const excluded = readExclusions(lab, repository);
  return {
    lab,
    answered,
    at: (head) => answered.find(({ task }) => task.head === head),
    why: (source) => excluded.find((exclusion) => exclusion.source === source)?.reason,
  };
}

/** The built program. `json` is its output under `--format json`. */
export function labCommand(folder, args, options) {
  const result = folder.review(["lab", ...args], options);
  const json = args.includes("json") && result.stdout ? JSON.parse(result.stdout) : undefined;
  return { ...result, stdout: stripVTControlCharacters(result.stdout), json };
}
