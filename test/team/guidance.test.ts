import { expect, test as plainTest } from "vitest";
import { filesInTree } from "../../src/config/files.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { readGuidance } from "../../src/team/guidance.js";
import { test } from "../support/sandbox.js";
import { found, logging, reviewIn, script } from "./in-process.js";

/** The quoted lines that the model is given for a file. */
async function rulesFor(path, files) {
  const [check] = await readGuidance(filesInTree(memoryChange(files, {}).before, "main"), [path]);
  const asks = [];
  await check?.ask({ file: { diff: { path } } }, { choose: async ({ question }) => [asks.push(question)] });
  return [...asks.join().matchAll(/^> (.*)/gm)].map(([, line]) => line);
}

plainTest("only the sections on review count, with their subsections", async () => {
  const text = [
    ...["# Agents", "Build it.", "```sh", "# review the log", "```", "## Preview builds", "Deploy."],
    ...["## Code review", "One", "### Errors", "Two", "## Tests", "Run.", "", "Reviewing", "---", "Three"],
  ].join("\r\n");
  expect(await rulesFor("a.js", { "AGENTS.md": text })).toEqual(["One", "### Errors", "Two", "Three"]);
  expect(await rulesFor("a.js", { "AGENTS.md": "# Agents\nBuild it.\n## Review\n" })).toEqual([]);
});

plainTest("the nearest folder comes first, a sibling's not at all, and a copy once", async () => {
  const files = {
    "AGENTS.md": "# Review\nRoot",
    "CLAUDE.md": "# Review\nRoot",
    "src/REVIEW.md": "Middle",
    "src/api/CLAUDE.md": "# Review\nNear",
    "src/web/REVIEW.md": "Sibling",
  };
  expect(await rulesFor("src/api/a.js", files)).toEqual(["Near", "Middle", "Root"]);
});

plainTest("past the allowance the farthest rules go, and none is cut in half", async () => {
  const rule = `- ${"x".repeat(97)}`;
  const rules = await rulesFor("src/a.js", { "src/REVIEW.md": "Near", "REVIEW.md": `${rule}\n`.repeat(100) });
  expect(rules).toEqual(["Near", ...Array(14).fill(rule)]);
});

test("guidance is a check of its own, which advises and can be switched off", async ({ repo }) => {
  script();
  repo.stage({ "src/c.js": logging("c"), "d.js": logging("d"), "src/AGENTS.md": "\ufeff## Review\nUse the logger.\n" });
  expect(found(await reviewIn(repo))).toEqual(["src/c.js team/guidance"]);
  expect(found(await reviewIn(repo.configure({ off: ["team/guidance"] })))).toEqual([]);
});
