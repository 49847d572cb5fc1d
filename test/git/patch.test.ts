import { existsSync } from "node:fs";
import { expect } from "vitest";
import { expectBlocked } from "../support/outcomes.js";
import { clean, edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { changeIn, textsAfter } from "./selecting.js";

/** What git prints for a branch that makes a.js faulty in two commits. main stays checked out. */
function printed(repo, ...command) {
  repo.git("switch", "--create", "topic");
  repo.save({ "a.js": edited("a") });
  repo.save({ "a.js": faulty("a") });
  repo.git("switch", "main");
  return repo.attempt(command).stdout;
}

const DIFF = ["diff", "main", "topic"];
const FAULTY = { "a.js": faulty("a") };
const saved = (repo, patch) => ({ kind: "patch", file: repo.write({ "../x.patch": patch }).at("../x.patch") });
const crlf = (text) => text.replaceAll("\n", "\r\n");

test("a patch is reviewed from a pipe or a file, and is not applied", ({ repo }) => {
  const patch = printed(repo, ...DIFF);
  const before = repo.write({ "sub/x.patch": patch }).snapshot();
  expectBlocked(repo.review(["--patch", "-"], { input: patch }), "a.js:2");
  expectBlocked(repo.folder("sub").review(["--patch", "x.patch", "--", "../a.js"]), "a.js:2");
  expect(repo.snapshot()).toEqual(before);
});

test.for([
  [[...DIFF, "--no-prefix"]],
  [[...DIFF, "--unified=0"]],
  [["log", "--patch", "main..topic"]],
  [["format-patch", "--stdout", "--cover-letter", "main..topic"]],
])("the output of git %j is read", async ([command], { repo }) => {
  expect(await textsAfter(repo, saved(repo, printed(repo, ...command)))).toEqual(FAULTY);
});

test("a patch gives the same change however it was saved", async ({ repo }) => {
  const patch = printed(repo, ...DIFF);
  const utf16 = Buffer.from(`\ufeff${crlf(patch)}`, "utf16le");
  for (const bytes of [crlf(patch), `\ufeff${patch}`, utf16, patch.trimEnd()])
    expect(await textsAfter(repo, saved(repo, bytes))).toEqual(FAULTY);
});

test("a patch that is applied already, on disk or in a commit, gives the same change", async ({ repo }) => {
  const selection = saved(repo, printed(repo, ...DIFF));
  expect(await textsAfter(repo.write(FAULTY), selection)).toEqual(FAULTY);
  repo.save(FAULTY);
  const { files, before } = await changeIn(repo, selection);
  expect(files).toMatchObject([{ path: "a.js", added: [2], removed: [2] }]);
  expect((await before.read(["a.js"])).get("a.js")).toBe(clean("a"));
});

test("a patch can rest on what is staged, and a binary file in it is only named", async ({ repo }) => {
  repo.stage({ "a.js": edited("a"), "logo.png": "\0old" }).write({ ...FAULTY, "logo.png": "\0new" });
  const selection = saved(repo, repo.attempt(["diff"]).stdout);
  repo.git("restore", ".");
  expect((await changeIn(repo, selection)).files).toMatchObject([
    { path: "a.js", added: [2] },
    { path: "logo.png", opaque: "binary" },
  ]);
});

test("an empty patch is no change, and one that cannot be used is refused with its cause", async ({ repo }) => {
  const adding = (path) => `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+go();\n`;
  const refusal = (patch) => expect(changeIn(repo, saved(repo, patch))).rejects;
  expect(await textsAfter(repo, saved(repo, "\n"))).toEqual({});
  await refusal("Dear all,\n").toThrow("holds no unified diff");
  await refusal(adding("c.js").replace("+1 @@", "+1,9 @@")).toThrow("is damaged");
  await refusal("--- a/a.js\n+++ b/a.js\n@@ -1 +1 @@\n-other();\n+go();\n").toThrow("does not apply here");
  await refusal("diff --cc a.js\n").toThrow("combined diff of a merge");
  await refusal(adding("../outside.js")).toThrow("invalid path");
  expect(existsSync(repo.at("../outside.js"))).toBe(false);
  await expect(changeIn(repo, { kind: "patch", file: repo.at("absent") })).rejects.toThrow("cannot be read");
});
