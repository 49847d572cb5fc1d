import { rmSync, statSync, truncateSync } from "node:fs";
import { expect } from "vitest";
import { supervise } from "../../src/hooks/supervise.js";
import { expectBlocked, expectNotReviewed, filesRead } from "../support/outcomes.js";
import { edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

test.for([
  ["aborts", "SIGABRT"],
  ["is killed", "SIGKILL"],
  ["exits with 1", "exit code 1"],
  ["exits with 0", "exit code 0"],
  ["throws", "out of memory"],
])(
  "a worker that %s neither blocks nor passes, and stops only a strict commit",
  ([mishap, cause], { repo, sandbox }) => {
    sandbox.script({ mishap });
    repo.install().stage({ "a.js": faulty("a") });
    expectNotReviewed(repo.configure({ strict: true }).commit(), cause, { strict: true });
    expectNotReviewed(repo.configure().commit(), cause);
  },
);

test("a worker that hangs is stopped, and the commit goes on", ({ repo, sandbox }) => {
  sandbox.script({ mishap: "hangs" });
  repo.install().configure({ budget: { commit: 4 } });
  expectNotReviewed(repo.stage({ "a.js": faulty("a") }).commit(), "hung and was stopped");
});

test.for([
  ["hangs", "setInterval(() => {}, 1000)"],
  ["crashes", "process.kill(process.pid, 'SIGKILL')"],
])("the result stands when the worker %s on its way out", async ([, ending], { sandbox }) => {
  const source = `process.send({ type: "result", status: "blocked", text: "Report" }, () => ${ending});`;
  const worker = sandbox.folder("worker").write({ "worker.mjs": source }).at("worker.mjs");
  expect(await supervise(worker, [], 0.1)).toMatchObject({ status: "blocked", text: "Report" });
});

test("a missing or cut-off model is named, and the commit goes on", ({ repo, sandbox }) => {
  truncateSync(sandbox.modelFile, statSync(sandbox.modelFile).size - 100);
  expectNotReviewed(
    repo
      .install()
      .stage({ "a.js": faulty("a") })
      .commit(),
    "is cut off",
  );
  rmSync(sandbox.modelFile);
  expectNotReviewed(repo.stage({ "b.js": faulty("b") }).commit(), "is missing");
});

test("a failed review stops only a strict push", ({ repo, remote: _, sandbox }) => {
  sandbox.script({ mishap: "is killed" });
  repo.save({ "a.js": faulty("a") });
  expectNotReviewed(repo.configure({ strict: true }).push("origin", "main"), "SIGKILL", { strict: true });
  expectNotReviewed(repo.configure().push("origin", "main"), "SIGKILL");
});

test("strict holds when another setting is wrong", ({ repo }) => {
  repo.install().stage({ "a.js": edited("a") });
  expectNotReviewed(repo.configure({ strict: true, bugdet: 5 }).commit(), "bugdet", { strict: true });
  const unparsable = (line) => repo.write({ ".reviewrc": `${line}\nignore: [a\n` }).commit();
  expectNotReviewed(unparsable("strict: true"), "cannot be read", { strict: true });
  expectNotReviewed(unparsable("# strict: true"), "cannot be read");
  expectNotReviewed(repo.configure({ bugdet: 5 }).commit("--allow-empty"), "bugdet");
});

test("a slow model is stopped at the budget, and what it did not read is listed", ({ repo, sandbox }) => {
  sandbox.script({ mishap: "is slow" });
  repo.install().configure({ budget: { commit: 4 } });
  const { status, output } = repo.stage({ "a.js": faulty("a") }).commit();
  expect([status, output]).toEqual([0, expect.stringMatching(/Not reviewed:\n {2}a\.js:\d.*review: incomplete/s)]);
});

test("a strict commit that runs out of time is stopped, and each rerun continues", ({ repo, sandbox }) => {
  sandbox.script({ mishap: "runs out of time", unitsBeforeMishap: 1 });
  repo.install().configure({ strict: true });
  repo.stage({ "a.js": edited("a"), "b.js": edited("b"), "c.js": edited("c") });
  const runs = [repo.commit(), repo.commit(), repo.commit()];
  expect(runs.map(filesRead)).toEqual([["a.js"], ["b.js"], ["c.js"]]);
  expect(runs.map(({ status }) => status)).toEqual([1, 1, 0]);
  expect(runs[0].output).toContain("2 parts not reviewed");
  expect(runs[0].output).toContain("as `strict` is set");
});

test("a finding made before time ran out still blocks", ({ repo, sandbox }) => {
  sandbox.script({ mishap: "runs out of time", unitsBeforeMishap: 1 });
  const result = repo
    .install()
    .stage({ "a.js": faulty("a"), "b.js": faulty("b") })
    .commit();
  expectBlocked(result, "a.js:2");
  expect(result.output).toContain("Not reviewed:\n  b.js");
});

test("a commit and a push each get their own budget", ({ repo, remote: _, sandbox }) => {
  sandbox.script({ mishap: "runs out of time" });
  repo.configure({ budget: { commit: 1000, push: 5000 } }).stage({ "a.js": edited("a") });
  const thousandsOfSeconds = ({ deadlinesMs }) => Math.round(Math.max(...deadlinesMs) / 1e6);
  expect([repo.commit(), repo.push("origin", "main")].map(thousandsOfSeconds)).toEqual([1, 5]);
});
