import { expect } from "vitest";
import { faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { reviewIn, script } from "../team/in-process.js";

const marked = ({ skipped }) => skipped.map(({ path, reason }) => `${path}: ${reason.split(",")[0]}`);

test("linguist attributes follow git's rules: macros, nested files, unsetting and CRLF", async ({ repo }) => {
  script();
  repo.save({
    ".gitattributes": "[attr]made linguist-generated\r\napi/** made\r\nlib/** linguist-vendored=true\r\n",
    "lib/.gitattributes": "ours.js -linguist-vendored\nalso.js linguist-vendored=false\n",
  });
  const names = ["api/é x.js", "lib/also.js", "lib/ours.js", "lib/theirs.js"];
  repo.stage(Object.fromEntries(names.map((name) => [name, faulty("f")])));
  const report = await reviewIn(repo.folder("lib"));
  expect(marked(report)).toEqual(["api/é x.js: generated", "lib/theirs.js: vendored"]);
  expect(report.findings.map(({ path }) => path)).toEqual(["lib/also.js", "lib/ours.js"]);
});

test("they come from the tree under review, not from the working files or a later index", async ({ repo }) => {
  script();
  const commit = repo.save({
    ".gitattributes": "c.js linguist-generated\n",
    "c.js": faulty("c"),
    "x/d.js": faulty("d"),
  });
  repo.save({ ".gitattributes": "", "x/.gitattributes": "d.js linguist-generated\n" });
  expect(marked(await reviewIn(repo, { selection: { kind: "commit", revision: commit } }))).toEqual([
    "c.js: generated",
  ]);
  repo.stage({ "e.js": faulty("e") }).write({ ".gitattributes": "e.js linguist-generated\n" });
  expect(marked(await reviewIn(repo))).toEqual([]);
  expect(marked(await reviewIn(repo, { selection: { kind: "working" } }))).toEqual(["e.js: generated"]);
});

test("they hold in a real `git commit -a`", ({ repo }) => {
  repo.save({ ".gitattributes": "" });
  const { status, output } = repo
    .install()
    .write({ ".gitattributes": "a.js linguist-generated\n", "a.js": faulty("a") })
    .commit("-a");
  expect(output).toContain("1 file skipped");
  expect(status).toBe(0);
});
