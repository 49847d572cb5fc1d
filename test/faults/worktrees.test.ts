import { expect } from "vitest";
import { expectBlocked, expectPassed } from "../support/outcomes.js";
import { edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { start, startAndStall } from "./running.js";

const COMMIT = ["commit", "--message=Change"];

function linkedTo(repo) {
  repo.install().git("worktree", "add", "../linked");
  return repo.sandbox.folder("linked").configure();
}

test("a commit does not wait for a review that is under way in another worktree", async ({ repo }) => {
  const linked = linkedTo(repo).stage({ "b.js": edited("b") });
  repo.configure({ budget: { commit: 1000 } }).stage({ "a.js": edited("a"), "b.js": faulty("b") });
  const { child } = await startAndStall(repo, "git", COMMIT);
  expectPassed(linked.commit(), "b.js");
  expect(child.exitCode).toBe(null);
});

test("two commits at once write the same answers, and each keeps its own verdict", async ({ repo }) => {
  const linked = linkedTo(repo);
  const shared = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`f${n}.js`, edited(`f${n}`)]));
  repo.stage({ ...shared, "a.js": faulty("a") });
  linked.stage(shared);
  const [first, second] = await Promise.all([repo, linked].map((folder) => start(folder, "git", COMMIT).ended));
  expectBlocked(first, "a.js:2");
  expect(second).toMatchObject({ status: 0, output: expect.stringContaining("review: passed") });
  const lastOf = (folder) => JSON.parse(folder.review(["last", "--format", "json"]).stdout).status;
  expect([repo, linked].map(lastOf)).toEqual(["blocked", "passed"]);
  expect(repo.report()).toMatchObject({ status: "blocked", units: [] });
});
