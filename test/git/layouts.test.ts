import { existsSync, renameSync } from "node:fs";
import { expect, vi } from "vitest";
import { readChanges } from "../../src/git/changes.js";
import { openRepository } from "../../src/git/repository.js";
import { expectBlocked, expectRefusal } from "../support/outcomes.js";
import { clean, faulty } from "../support/samples.js";
import { Sandbox, test } from "../support/sandbox.js";

async function stagedChange({ path }) {
  return (await readChanges(await openRepository(path), { kind: "staged" }))[0];
}

test("a linked worktree installs the shared hook, says so, and is reviewed", ({ repo, sandbox }) => {
  repo.git("worktree", "add", "../linked");
  const linked = sandbox.folder("linked").configure();
  const { stdout } = linked.review(["install"]);
  expect(stdout).toContain(repo.at(".git/hooks/pre-commit"));
  expect(stdout).toContain("All worktrees");
  expectBlocked(linked.write({ "a.js": faulty("a") }).commit("--all"), "a.js:2");
});

test("installing from a subfolder puts the hook where git looks for it", ({ repo }) => {
  const deep = repo.folder("src/deep").install();
  expectBlocked(deep.stage({ "c.js": faulty("c") }).commit(), "src/deep/c.js:2");
});

test("a submodule has a hook of its own and is reviewed", ({ repo, sandbox }) => {
  const outer = sandbox.repository("outer");
  outer.git("submodule", "add", repo.path, "inner");
  const inner = outer.folder("inner").configure().install();
  expect(existsSync(outer.at(".git/modules/inner/hooks/pre-commit"))).toBe(true);
  expect(existsSync(outer.at(".git/hooks/pre-commit"))).toBe(false);
  expectBlocked(inner.write({ "a.js": faulty("a") }).commit("--all"), "a.js:2");
});

test("a separate git directory given by a relative path is reviewed", ({ repo }) => {
  repo.install().write({ "a.js": faulty("a") });
  renameSync(repo.at(".git"), repo.at("../elsewhere.git"));
  expectBlocked(repo.attempt(["--git-dir=../elsewhere.git", "--work-tree=.", "commit", "-am", "Change"]), "a.js:2");
});

test("from a subfolder the whole change is reviewed, with paths from the root", ({ repo }) => {
  repo.git("config", "diff.relative", "true");
  const inside = repo.stage({ "one/c.js": faulty("c"), "two/d.js": faulty("d") }).folder("one");
  expectBlocked(inside.review(), "one/c.js:2", "two/d.js:2");
  expectBlocked(inside.install().commit(), "one/c.js:2", "two/d.js:2");
});

test.for(["--no-sparse-index", "--sparse-index"])(
  "a file outside a sparse checkout is listed, found and read (%s)",
  async (flag, { repo }) => {
    repo.save({ "in/c.js": clean("c"), "out/d.js": clean("outside") });
    repo.git("sparse-checkout", "init", "--cone", flag);
    repo.git("sparse-checkout", "set", "in");
    expect(existsSync(repo.at("out"))).toBe(false);
    const { after } = await stagedChange(repo.stage({ "in/c.js": faulty("c") }).folder("in"));
    expect([...(await after.paths())]).toEqual(["a.js", "b.js", "in/c.js", "out/d.js"]);
    expect(await after.search(["outside"])).toEqual(["out/d.js"]);
    expect(await after.read(["out/d.js"])).toEqual(new Map([["out/d.js", clean("outside")]]));
  },
);

test("before the first commit the old tree is empty", async ({ sandbox }) => {
  const { before } = await stagedChange(sandbox.repository("new").stage({ "a.js": clean("a") }));
  expect([...(await before.paths())]).toEqual([]);
  expect(await before.search(["price"])).toEqual([]);
  expect(await before.read(["a.js"])).toEqual(new Map());
});

test("a search finds whole words in the staged or committed text, whatever grep is set to do", async ({ repo }) => {
  repo.write({ ".git/config": `${repo.read(".git/config")}[grep]\npatternType = perl\nlineNumber\ncolumn\n` });
  repo.save({ "dir/café:1.js": clean("wanted"), "c.js": clean("unwanted") });
  repo.stage({ "d.js": clean("wanted") }).write({ "a.js": clean("wanted") });
  const { before, after } = await stagedChange(repo.folder("dir"));
  expect(await before.search(["wanted"])).toEqual(["dir/café:1.js"]);
  expect(await after.search(["wanted"])).toEqual(["d.js", "dir/café:1.js"]);
});

test("a bare repository has commits to review but nothing staged", ({ repo, sandbox }) => {
  repo.save({ "a.js": faulty("a") });
  repo.git("clone", "--bare", ".", "../bare.git");
  const bare = sandbox.folder("bare.git");
  expect(bare.report("--commit", "HEAD").findings).toMatchObject([{ path: "a.js", line: 2 }]);
  expectRefusal(bare.review(), /bare repository.*--commit/);
});

test("fixtures drop the git variables of a hook that runs these tests", ({ repo }) => {
  const before = repo.snapshot();
  vi.stubEnv("GIT_DIR", repo.at(".git"));
  vi.stubEnv("GIT_INDEX_FILE", repo.at(".git/index"));
  new Sandbox().repository("inner").save({ "c.js": clean("c") });
  expect(repo.snapshot()).toEqual(before);
});
