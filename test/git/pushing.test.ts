import { existsSync } from "node:fs";
import { expect } from "vitest";
import { ENTRY } from "../support/folder.js";
import { expectBlocked, expectNothingToReview, expectPassed, filesRead } from "../support/outcomes.js";
import { clean, edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { lacksMergeTree } from "./old-git.js";

function branch(repo, name, files) {
  repo.git("switch", "--create", name);
  return repo.save(files);
}

/** Someone's faulty b.js reaches main on the remote. */
function advanceMain(repo) {
  repo.git("switch", "main");
  repo.save({ "b.js": faulty("b") });
  repo.git("push", "origin", "main");
  repo.git("switch", "-");
}

test("a new branch has only its own commits reviewed, with no branch called main", ({ repo }) => {
  repo.addRemote();
  repo.git("branch", "--move", "trunk");
  repo.install("--pre-push").save({ "b.js": faulty("b") });
  repo.git("push", "origin", "trunk");
  branch(repo, "topic", { "a.js": edited("a") });
  repo.save({ "c.js": clean("c") });
  expectPassed(repo.push("origin", "topic"), "a.js", "c.js");
});

test("the first push to an empty remote is reviewed whole", ({ repo }) => {
  repo.addRemote();
  expectPassed(repo.install("--pre-push").push("origin", "main"), "a.js", "b.js");
});

test("pushing nothing new, or a new name for a pushed commit, asks the model nothing", ({ repo, remote: _ }) => {
  expectNothingToReview(repo.push("origin", "main"));
  expectNothingToReview(repo.push("origin", "main:copy"));
});

test("a deletion is ignored, alone or beside a branch", ({ repo, remote: _ }) => {
  repo.git("push", "origin", "main:old", "main:older");
  branch(repo, "topic", { "a.js": faulty("a") });
  expectNothingToReview(repo.push("origin", ":older"));
  expectBlocked(repo.push("origin", ":old", "topic"), "a.js:2");
});

test("tags are peeled, and only commits that the remote lacks are reviewed", ({ repo, remote: _ }) => {
  repo.git("tag", "--message=Old", "published");
  repo.git("tag", "blob", "HEAD:a.js");
  repo.git("tag", "--message=Tree", "tree", "HEAD^{tree}");
  expectNothingToReview(repo.push("origin", "--tags"));
  repo.save({ "a.js": faulty("a") });
  repo.git("tag", "--message=New", "new");
  const result = repo.push("origin", "main", "new");
  expectBlocked(result, "a.js:2");
  expect(result.output).toContain("1 unit");
});

test("notes are not code", ({ repo, remote: _ }) => {
  repo.git("notes", "add", "--message=Looks right");
  expectNothingToReview(repo.push("origin", "refs/notes/commits"));
});

test("two branches in one push are both reviewed", ({ repo, remote: _ }) => {
  branch(repo, "one", { "a.js": faulty("a") });
  repo.git("switch", "main");
  branch(repo, "two", { "b.js": faulty("b") });
  expectBlocked(repo.push("origin", "one", "two"), "a.js:2", "b.js:2");
});

test("a force push after a rebase reviews our commits and not main's", ({ repo, remote: _ }) => {
  branch(repo, "topic", { "a.js": edited("a") });
  repo.git("push", "origin", "topic");
  advanceMain(repo);
  repo.git("rebase", "main");
  expectPassed(repo.push("--force", "origin", "topic"), "a.js");
});

test.for([
  ["a new branch", false, ["a.js", "c.js"]],
  ["a pushed branch", true, ["c.js"]],
])("main merged into %s is left out", ([, pushed, files], { repo, remote: _, skip }) => {
  skip(pushed && lacksMergeTree(repo), "git is older than 2.38");
  branch(repo, "topic", { "a.js": edited("a") });
  if (pushed) repo.git("push", "origin", "topic");
  advanceMain(repo);
  repo.git("merge", "main");
  repo.save({ "c.js": clean("c") });
  expectPassed(repo.push("origin", "topic"), ...files);
});

test.for([
  ["a full clone", []],
  ["a shallow clone", ["--depth=1"]],
  ["a partial clone", ["--filter=blob:none"]],
])("in %s a new branch and an unknown remote id need no fetch", ([, flags], { repo, remote, sandbox }) => {
  remote.git("config", "uploadpack.allowFilter", "true");
  repo.save({ "b.js": faulty("b") });
  repo.git("push", "origin", "main");
  repo.git("clone", ...flags, `file://${remote.path}`, "../clone");
  const clone = sandbox.folder("clone").write({ ".git/info/exclude": ".reviewrc" }).configure().install("--pre-push");
  clone.git("config", "remote.origin.uploadpack", `touch '${sandbox.path}/fetched'; git-upload-pack`);
  const unknown = repo.save({ "c.js": faulty("c") });
  repo.git("push", "origin", "main");

  // In a partial clone `git push` fetches that id itself, so the hook is first run alone.
  const input = `refs/heads/main ${clone.save({ "a.js": faulty("a") })} refs/heads/main ${unknown}\n`;
  expectBlocked(clone.run(".git/hooks/pre-push", ["origin", remote.path], { input }), "a.js:2");
  expect(existsSync(`${sandbox.path}/fetched`)).toBe(false);
  expectBlocked(clone.push("origin", "main:topic"), "a.js:2");
  expectBlocked(clone.push("--force", "origin", "main"), "a.js:2");
  expect(clone.push("origin", "main").output).toMatch(/^review: (?:blocked|nothing to review)/m);
});

test("a branch that is not checked out is read from its commit", ({ repo, remote: _ }) => {
  branch(repo, "other", { "a.js": faulty("a") });
  repo.git("switch", "main");
  repo.stage({ "a.js": edited("a") }).write({ "b.js": faulty("b") });
  const before = repo.snapshot();
  const result = repo.push("origin", "other:other");
  expectBlocked(result, "a.js:2");
  expect(filesRead(result)).toEqual(["a.js"]);
  expect(repo.snapshot()).toEqual(before);
});

test.for(["../remote.git", "fork"])(
  "a push to %s, which has no tracking refs, leaves out what is published",
  (to, { repo, remote }) => {
    repo.git("remote", "add", "fork", remote.path);
    repo.save({ "a.js": edited("a") });
    expectPassed(repo.push(to, "HEAD:refs/heads/x"), "a.js");
  },
);

test("a local ref with spaces is understood", ({ repo, remote: _ }) => {
  repo.save({ "a.js": faulty("a") });
  expectBlocked(repo.push("origin", "HEAD@{0 seconds ago}:refs/heads/x"), "a.js:2");
});

test("a SHA-256 repository commits and pushes", ({ sandbox }) => {
  const repo = sandbox.repository("sha256", "--object-format=sha256").install("--pre-push");
  repo.addRemote("--object-format=sha256");
  expectPassed(repo.stage({ "a.js": clean("a") }).commit(), "a.js");
  expectPassed(repo.push("origin", "main"));
  repo.save({ "a.js": faulty("a") });
  expectBlocked(repo.push("origin", "main"), "a.js:2");
});

test("the report stays out of the output that programs read", ({ repo, remote: _ }) => {
  repo.save({ "a.js": edited("a") });
  const { stdout, stderr } = repo.push("--porcelain", "origin", "main");
  expect(stdout).toMatch(/^To .*\n.*refs\/heads\/main.*\nDone\n$/);
  expect(stderr).toContain("review: passed");
});

test("the pre-push command on a terminal explains itself and does not wait", ({ repo }) => {
  const onTerminal = `data:text/javascript,process.stdin.isTTY=true`;
  const { status, stderr } = repo.run(process.execPath, ["--import", onTerminal, ENTRY, "hook", "pre-push"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("review --base REF")]);
});

test("a hook manager that passes on neither arguments nor refs does not get a clean report", ({ repo }) => {
  const { status, output } = repo.review(["hook", "pre-push"]);
  expect([status, output]).toEqual([0, expect.stringMatching(/^review: not reviewed\. .*standard input/)]);
});
