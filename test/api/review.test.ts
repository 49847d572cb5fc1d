import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { EXIT_CODES, review } from "../../src/index.js";
import { PROJECT } from "../support/folder.js";
import { faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

test("review() takes a patch and paths, reports progress and gives the report", async ({ repo }) => {
  const patch = repo.write({ "a.js": faulty("a"), "b.js": faulty("b") }).attempt(["diff"]).stdout;
  const steps = [];
  const options = { cwd: repo.path, patch, paths: ["b.js"], rubrics: ["correctness"], cache: false, all: false };
  const report = await review({ ...options, onProgress: (step) => steps.push(step) });
  expect(report).toMatchObject({ status: "blocked", findings: [{ path: "b.js", line: 2 }] });
  expect(EXIT_CODES[report.status]).toBe(1);
  expect(steps).toContainEqual({ position: 1, total: 1, path: "b.js", symbol: "b", step: "correctness" });
});

test("a crash, a wrong option or a missing folder resolves as failed", async ({ repo, sandbox }) => {
  sandbox.script({ mishap: "aborts" });
  const cwd = repo.stage({ "a.js": faulty("a") }).path;
  const failure = (words) => ({ status: "failed", error: expect.stringContaining(words) });
  expect(await review({ cwd })).toMatchObject(failure("crashed (SIGABRT)"));
  expect(await review({ cwd, working: true, commit: "HEAD" })).toMatchObject(failure("Only one of"));
  expect(await review({ cwd: repo.at("absent") })).toMatchObject(failure("does not exist"));
});

test("a signal stops a review that hangs", async ({ repo, sandbox }) => {
  sandbox.script({ mishap: "hangs" });
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort(new Error("Enough")) };
  await expect(review({ cwd: repo.stage({ "a.js": faulty("a") }).path, ...options })).rejects.toThrow("Enough");
});

test("the manual's example compiles against the package's types, and a wrong option does not", ({ sandbox }) => {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(PROJECT, "docs/integrations.md"), "utf8"));
  const user = sandbox.folder("user").write({ "use.mts": `${example}// @ts-expect-error\nreview({ budget: "9" });\n` });
  symlinkSync(PROJECT, user.folder("node_modules").at("review"));
  const tsc = [join(PROJECT, "node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext"];
  expect(user.run(process.execPath, [...tsc, "use.mts"])).toMatchObject({ status: 0, output: "" });
});
