import { rmSync } from "node:fs";
import { expect } from "vitest";
import { expectBlocked, expectNothingToReview, expectPassed, filesRead } from "../support/outcomes.js";
import { clean, edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

test("a staged fault blocks though the file on disk is mended or gone", ({ repo }) => {
  repo.install().stage({ "a.js": faulty("a"), "b.js": faulty("b") });
  repo.write({ "a.js": `\n\n\n${edited("a")}` });
  rmSync(repo.at("b.js"));
  const result = repo.commit();
  expectBlocked(result, "a.js:2", "b.js:2");
  expect(result.units.join()).not.toContain("tax + price");
});

test("a fault that is only on disk does not block", ({ repo }) => {
  repo.install().stage({ "a.js": edited("a") });
  expectPassed(repo.write({ "a.js": faulty("a") }).commit(), "a.js");
  expect(repo.read("a.js")).toBe(faulty("a"));
});

test.for([[["--all"]], [["--include", "a.js"]], [["--patch"]]])(
  "commit %s reviews an unstaged edit",
  ([flags], { repo }) => {
    repo.install().write({ "a.js": faulty("a") });
    expectBlocked(repo.attempt(["commit", "-m", "Change", ...flags], { input: "y\n" }), "a.js:2");
  },
);

test("committing a path reviews that path and not what is staged", ({ repo }) => {
  repo.install().stage({ "a.js": faulty("a") });
  expectPassed(repo.write({ "b.js": edited("b") }).commit("b.js"), "b.js");
});

test("an amendment reviews only what is newly staged, and a new message nothing", ({ repo }) => {
  repo.install().save({ "a.js": faulty("a") });
  expectPassed(repo.stage({ "b.js": edited("b") }).commit("--amend"), "b.js");
  expectNothingToReview(repo.commit("--amend"));
});

test("the first commit is reviewed as additions", ({ sandbox }) => {
  const repo = sandbox.repository("new").install();
  const result = repo.stage({ "a.js": faulty("a") }).commit();
  expectBlocked(result, "a.js:2");
  expect(result.units[0]).toContain("a.js (new file)");
});

test("an empty commit needs no model, not even an installed one", ({ repo, sandbox }) => {
  rmSync(sandbox.modelFile);
  expectNothingToReview(repo.install().commit("--allow-empty"));
});

test("rewording in a rebase asks the model nothing", ({ repo }) => {
  repo.install().save({ "a.js": faulty("a") });
  const env = { GIT_SEQUENCE_EDITOR: `echo "reword ${repo.head()}" >` };
  expectNothingToReview(repo.attempt(["rebase", "--interactive", "HEAD~"], { env }));
});

test("a file that is only intended to be added is reviewed with --all and not without", ({ repo }) => {
  repo.install().stage({ "a.js": edited("a") });
  repo.write({ "c.js": faulty("c") }).git("add", "--intent-to-add", "c.js");
  expectPassed(repo.commit(), "a.js");
  expectBlocked(repo.commit("--all"), "c.js:2");
});

test("an editor, a pager and an SSH command in the environment disturb nothing", ({ repo }) => {
  const env = { EDITOR: "vi", VISUAL: "vi", PAGER: "less", GIT_PAGER: "less", GIT_SSH_COMMAND: "ssh", PREFIX: "/usr" };
  repo.install().stage({ "a.js": faulty("a") });
  expectBlocked(repo.attempt(["commit", "-m", "Change"], { env }), "a.js:2");
});

test("a blocked commit and a review by hand leave the index, refs and files byte for byte", ({ repo }) => {
  repo.install().stage({ "a.js": faulty("a"), "c.js": clean("c") });
  repo.write({ "a.js": edited("a"), "b.js": clean("b"), "untracked.js": faulty("u") });
  const before = repo.snapshot();
  expect(filesRead(repo.review())).toEqual(["a.js", "c.js"]);
  expect(repo.review(["--commit", "HEAD"]).status).toBe(0);
  expectBlocked(repo.run(".git/hooks/pre-commit", []), "a.js:2");
  expect(repo.snapshot()).toEqual(before);

  // Git itself rewrites the index before it runs the hook, so here only its entries are compared.
  const entries = repo.git("ls-files", "--stage");
  expectBlocked(repo.commit(), "a.js:2");
  expect(repo.git("ls-files", "--stage")).toBe(entries);
  expect(repo.snapshot()).toEqual({ ...before, ".git/index": expect.anything() });
});
