import { expect } from "vitest";
import { edited, FAULT, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

const last = (folder) => JSON.parse(folder.review(["last", "--format", "json"]).stdout);

test("a blocked commit is read again, dismissed and made", ({ repo }) => {
  repo.install().stage({ "a.js": faulty("a") });
  expect(repo.commit().status).toBe(1);
  for (const args of [["--help"], ["help"], ["--version"], ["--stagd"]]) repo.review(args);
  const again = repo.review(["last"]);
  expect(again).toMatchObject({ status: 1, stdout: expect.stringContaining(FAULT.message) });
  expect(repo.review(["last", "--format", "github"]).stdout).toMatch(/^::error file=a.js/m);
  const [, id] = /id ([0-9a-f]{10})/.exec(again.stdout);
  expect(repo.folder("sub").review(["dismiss", id, "--reason", "A refund\u001b[2J"]).status).toBe(0);
  expect(repo.review(["dismiss", "--list"]).stdout).toContain("A refund\\u001b[2J");
  expect(repo.commit().status).toBe(0);
  expect(repo.review(["stats"]).stdout).toMatch(/correctness\/question +1 +0 +1 +0 +0 +0\n/);
});

test("a crash, a skipped hook or a failure by hand replaces the older pass", ({ repo, sandbox }) => {
  repo.install().git("worktree", "add", sandbox.folder("linked").path);
  const linked = sandbox.folder("linked");
  linked.stage({ "a.js": edited("a") }).attempt(["commit", "-m", "Skip"], { env: { REVIEW_SKIP: "1" } });
  expect(last(linked)).toMatchObject({ status: "failed", error: expect.stringContaining("REVIEW_SKIP") });
  sandbox.script({ mishap: "aborts" });
  repo.stage({ "a.js": edited("a") }).commit();
  expect(last(repo)).toMatchObject({ status: "failed", error: expect.stringContaining("SIGABRT") });
  repo.review(["--commit", "nowhere"]);
  expect(last(repo)).toMatchObject({ status: "failed", error: expect.stringContaining("nowhere") });
});

test("the last report is the one that was printed, until a review by hand is killed", ({ repo, sandbox }) => {
  const printed = repo.stage({ "a.js": faulty("a") }).review(["--format", "json"]).stdout;
  expect(last(repo)).toEqual(JSON.parse(printed));
  sandbox.script({ mishap: "is killed" });
  repo.review(["--no-cache"]);
  expect(last(repo)).toMatchObject({ status: "failed", error: expect.stringContaining("interrupted") });
});
