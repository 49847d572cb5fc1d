import { expect } from "vitest";
import { expectBlocked, expectPassed } from "../support/outcomes.js";
import { clean, edited, FAULT, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

const SKIP = { env: { REVIEW_SKIP: "1" } };

test("a finding stops the commit without a terminal, and mending it lets the commit through", ({ repo }) => {
  const head = repo.install().head();
  const result = repo.stage({ "a.js": faulty("a") }).commit();
  expectBlocked(result, "a.js:2");
  expect(result.stdout).toBe("");
  expect(result.stderr).toContain(FAULT.message);
  expect(result.stderr).toContain("REVIEW_SKIP=1 git commit, or git commit --no-verify");
  expect(repo.head()).toBe(head);

  expectPassed(repo.stage({ "a.js": edited("a") }).commit(), "a.js");
  expect(repo.git("rev-parse", "HEAD~")).toBe(head);
});

test("a finding stops the push", ({ repo, remote }) => {
  const head = remote.head();
  repo.save({ "a.js": faulty("a") });
  const result = repo.push("origin", "main");
  expectBlocked(result, "a.js:2");
  expect(result.output).toContain("The push was stopped");
  expect(remote.head()).toBe(head);
});

test("without a grant a finding is advice, even under strict", ({ repo }) => {
  repo.install().configure({ block: [], strict: true });
  const result = repo.stage({ "a.js": faulty("a") }).commit();
  expectPassed(result, "a.js");
  expect(result.output).toContain("● advice  a.js:2");
});

test("REVIEW_SKIP=1 bypasses both hooks and says so, and REVIEW_SKIP=0 does not", ({ repo, remote }) => {
  repo.configure({ strict: true }).stage({ "a.js": faulty("a") });
  const commit = repo.attempt(["commit", "-m", "Change"], SKIP);
  expect(commit).toMatchObject({ status: 0, units: [], stderr: expect.stringContaining("commit was not reviewed") });
  expectBlocked(repo.attempt(["push", "origin", "main"], { env: { REVIEW_SKIP: "0" } }), "a.js:2");
  const push = repo.attempt(["push", "origin", "main"], SKIP);
  expect(push).toMatchObject({ status: 0, units: [], stderr: expect.stringContaining("push was not reviewed") });
  expect(remote.git("show", "main:a.js")).toContain("price - tax");
});

test("--no-verify bypasses both hooks", ({ repo, remote }) => {
  expect(repo.stage({ "a.js": faulty("a") }).commit("--no-verify")).toMatchObject({ status: 0, units: [] });
  expect(repo.push("--no-verify", "origin", "main")).toMatchObject({ status: 0, units: [] });
  expect(remote.git("show", "main:a.js")).toContain("price - tax");
});

test("the push after reviewed commits asks the model nothing", ({ repo, remote }) => {
  expectPassed(repo.stage({ "a.js": edited("a") }).commit(), "a.js");
  expectPassed(repo.stage({ "b.js": edited("b"), "c.js": clean("c") }).commit(), "b.js", "c.js");
  repo.sandbox.script({ mishap: "throws" });
  const result = repo.push("origin", "main");
  expectPassed(result);
  expect(result.output).toContain("3 cached");
  expect(remote.head()).toBe(repo.head());
});
