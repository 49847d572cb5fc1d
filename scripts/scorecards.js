// Measures the scorecards that ship in exam/scorecards. An interrupted run continues where it stopped.
//
//   npm run scorecards -- FOLDER_OF_CLONES
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";

const MODELS = ["smollm2-1.7b", "smollm2-135m"];
const COMMITS_EACH = "150";

const repositories = Object.entries(JSON.parse(readFileSync("exam/repositories.json", "utf8")));
const clones = repositories.map(([name, commit]) => {
  const clone = resolve(process.argv[2] ?? "", basename(name));
  if (spawnSync("git", ["-C", clone, "rev-parse", "HEAD"], { encoding: "utf8" }).stdout.trim() === commit) return clone;
  console.error(`${clone} must be a clone of ${name} with ${commit} checked out; see docs/quality.md.`);
  return process.exit(2);
});

const review = (args, cwd) =>
  execFileSync(process.execPath, [resolve("bin/review.js"), ...args], { cwd, stdio: "inherit" });
const draft = mkdtempSync(join(tmpdir(), "review-scorecards-"));
const exam = (...models) => ["exam", "--scorecards", draft, ...models.flatMap((model) => ["--model", model])];

for (const model of MODELS) review(["model", "pull", model]);
review(exam(...MODELS));
// The small model is only for tests, so it is given no history with which to earn blocking.
for (const clone of clones) review([...exam(MODELS[0]), "--history", COMMITS_EACH], clone);

rmSync("exam/scorecards", { recursive: true, force: true });
cpSync(draft, "exam/scorecards", { recursive: true });
rmSync(draft, { recursive: true });
