import { rmSync } from "node:fs";
import { expect } from "vitest";
import { expectBlocked, expectNothingToReview, expectPassed, filesRead } from "../support/outcomes.js";
import { clean, edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { beforeMergeTree, lacksMergeTree } from "./old-git.js";

const THEIRS = clean("a").replace("price + tax", "price + tax + 0");

/** `topic` and main both edit a.js, and `topic` also brings a faulty c.js. */
function diverge(repo) {
  repo.git("switch", "--create", "topic");
  repo.save({ "a.js": THEIRS, "c.js": faulty("c") });
  repo.git("switch", "main");
  repo.save({ "a.js": edited("a") });
  return repo;
}

function stopInConflict(repo, ...command) {
  expect(diverge(repo).attempt(command).output).toContain("CONFLICT");
  return repo;
}

test.for(["merge", "diff3"])("concluding a merge reviews only the resolution (%s markers)", (style, { repo, skip }) => {
  skip(lacksMergeTree(repo), "git is older than 2.38");
  repo.git("config", "merge.conflictStyle", style);
  stopInConflict(repo, "merge", "topic").install();
  const result = repo.stage({ "a.js": faulty("a") }).commit();
  expectBlocked(result, "a.js:2");
  expect(filesRead(result)).toEqual(["a.js"]);
  expect(result.units.join()).not.toMatch(/<{7}|={7}|>{7}|\|{7}/);
});

test("a merge is understood without AUTO_MERGE, and again once it is committed", ({ repo, skip }) => {
  skip(lacksMergeTree(repo), "git is older than 2.38");
  stopInConflict(repo, "merge", "topic").install();
  rmSync(repo.at(".git/AUTO_MERGE"), { force: true });
  expectPassed(repo.stage({ "a.js": clean("a") }).commit(), "a.js");
  expectPassed(repo.review(["--commit", "HEAD", "--no-cache"]), "a.js");
});

test("a clean merge that is committed by hand has nothing to review", ({ repo, skip }) => {
  skip(lacksMergeTree(repo), "git is older than 2.38");
  for (const name of ["c", "d"]) {
    repo.git("switch", "--create", name, "main");
    repo.save({ [`${name}.js`]: faulty(name) });
  }
  repo.git("switch", "main");
  repo.install().save({ "a.js": edited("a") });
  repo.git("merge", "--no-commit", "c", "d");
  expectNothingToReview(repo.commit());
});

test("a git older than 2.38 reviews a merge against its first parent", ({ repo }) => {
  stopInConflict(repo, "merge", "topic").stage({ "a.js": faulty("a") });
  const oldGit = beforeMergeTree(repo);
  expectBlocked(repo.review([], oldGit), "a.js:2", "c.js:2");
  repo.git("commit", "--no-edit");
  expectBlocked(repo.review(["--commit", "HEAD"], oldGit), "a.js:2", "c.js:2");
});

test("a git older than 2.38 reviews a pushed merge against the branch's own past", ({ repo }) => {
  repo.addRemote();
  repo.git("switch", "--create", "topic");
  const pushed = repo.save({ "c.js": faulty("c") });
  repo.git("switch", "main");
  repo.save({ "b.js": edited("b") });
  repo.git("push", "origin", "main", "topic");
  repo.git("switch", "topic");
  repo.save({ "a.js": edited("a") });
  repo.git("merge", "main");
  const input = `refs/heads/topic ${repo.head()} refs/heads/topic ${pushed}\n`;
  expectPassed(repo.review(["hook", "pre-push", "origin"], { ...beforeMergeTree(repo), input }), "a.js", "b.js");
});

test("an AUTO_MERGE left by a stash does not make the next commit a merge", ({ repo }) => {
  repo.install().write({ "a.js": faulty("a") });
  repo.git("stash");
  repo.save({ "b.js": edited("b") });
  repo.git("stash", "pop");
  expectBlocked(repo.commit("--all"), "a.js:2");
});

test.for([
  ["rebase", "topic"],
  ["cherry-pick", "topic"],
])("nor does one left by a clean %s", (command, { repo }) => {
  repo.git("switch", "--create", "topic");
  repo.save({ "c.js": faulty("c") });
  repo.git("switch", "main");
  repo.install().save({ "b.js": edited("b") });
  repo.git(...command);
  expectPassed(repo.stage({ "a.js": edited("a") }).commit(), "a.js");
});

test.for([
  ["a squash merge", ["merge", "--squash", "topic"]],
  ["a conflicted cherry-pick", ["cherry-pick", "topic"]],
  ["a commit by hand during a rebase", ["rebase", "main", "topic"]],
])("%s is reviewed as a staged change", ([, command], { repo }) => {
  stopInConflict(repo, ...command).install();
  expectBlocked(repo.stage({ "a.js": faulty("a") }).commit(), "a.js:2", "c.js:2");
});

test("commits that git makes without the pre-commit hook are caught at the push", ({ repo, remote: _ }) => {
  const unreviewed = (...command) => {
    const { status, output } = repo.attempt(command);
    expect([status, output.includes("review:")], output).toEqual([0, false]);
  };
  stopInConflict(repo, "rebase", "main", "topic").stage({ "a.js": THEIRS });
  unreviewed("rebase", "--continue");
  repo.git("switch", "main");
  unreviewed("merge", "--no-ff", "--no-edit", "topic");
  unreviewed("revert", "--no-edit", "topic");
  unreviewed("cherry-pick", "topic");
  expectBlocked(repo.push("origin", "main"), "c.js:2");
});

test("an unresolved conflict is named and is not reported as clean", ({ repo }) => {
  const { status, exitCode, notReviewed } = stopInConflict(repo, "merge", "topic").report("--", "a.js");
  expect([status, exitCode]).toEqual(["incomplete", 3]);
  expect(notReviewed).toMatchObject([{ path: "a.js", reason: "it has an unresolved merge conflict" }]);
});
