import { existsSync, readdirSync } from "node:fs";
import { getPriority } from "node:os";
import { expect, onTestFinished, vi } from "vitest";
import { announceUse } from "../../src/engine/in-use.js";
import { edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { eventually, isRunning, Watcher } from "./watcher.js";

test("an edit is reviewed ahead, so the hook asks the model nothing, and no record is touched", async ({ repo }) => {
  repo
    .install()
    .stage({ "b.js": edited("b") })
    .commit();
  const records = () => [repo.read(".git/review/last.json"), repo.review(["stats", "--format", "json"]).stdout];
  const before = records();

  const watcher = new Watcher(repo);
  const files = repo.write({ "a.js": faulty("a"), "new.js": edited("c") }).snapshot();
  expect(await watcher.report(1)).toMatchObject({ selection: "working", status: "blocked", stats: { units: 2 } });
  expect(repo.snapshot()).toEqual(files);
  expect(records()).toEqual(before);
  expect(existsSync(repo.at(".git/review/shown"))).toBe(false);

  await watcher.stop();
  expect(repo.stage({}).commit()).toMatchObject({ status: 1, units: [], stderr: expect.stringContaining("too low") });
});

test("one process at low priority reviews the staged change, the files and each later edit", async ({ repo }) => {
  repo.stage({ "a.js": edited("a") }).write({ "a.js": faulty("a") });
  const watcher = new Watcher(repo);
  expect(await watcher.report(1)).toMatchObject({ selection: "staged", status: "passed" });
  expect(await watcher.report(2)).toMatchObject({ selection: "working", status: "blocked" });

  repo.write({ "a.js": faulty("a").replace("price - tax", "price * tax") });
  expect(await watcher.report(3)).toMatchObject({ selection: "staged", stats: { cachedUnits: 1 } });
  expect(await watcher.report(4)).toMatchObject({ selection: "working", status: "passed" });
  const pids = watcher.events().map(({ pid }) => pid);
  expect(pids).toEqual([pids[0], pids[0], pids[0]]);
  const threads = process.platform === "linux" ? readdirSync(`/proc/${pids[0]}/task`).map(Number) : [pids[0]];
  expect(new Set(threads.map((id) => getPriority(id)))).toEqual(new Set([19]));
});

test("it gives way to another review in the middle of its work, and then finishes", async ({ repo, sandbox }) => {
  sandbox.script({ mishap: "is slow", unitsBeforeMishap: 1 });
  const watcher = new Watcher(repo.write({ "a.js": edited("a"), "b.js": faulty("b") }));
  await eventually(() => existsSync(repo.at(".git/review/answers"))).toBe(true);
  const [{ pid }] = watcher.events();

  sandbox.script();
  const endUse = announceUse(sandbox.env.REVIEW_HOME);
  onTestFinished(endUse);
  await eventually(() => isRunning(pid)).toBe(false);
  expect(watcher).toMatchObject({ stdout: "", stderr: expect.stringContaining("giving way") });
  endUse();
  expect(await watcher.report(1)).toMatchObject({ status: "blocked", notReviewed: [] });
});

test("a new edit replaces the review under way", async ({ repo, sandbox }) => {
  sandbox.script({ mishap: "is slow", unitsBeforeMishap: 1 });
  const watcher = new Watcher(repo.write({ "a.js": edited("a"), "b.js": faulty("b") }));
  await eventually(() => existsSync(repo.at(".git/review/answers"))).toBe(true);
  repo.git("checkout", "b.js");
  expect(await watcher.report(1)).toMatchObject({ status: "passed", stats: { units: 1, cachedUnits: 1 } });
});

test("an idle model is freed, the next edit loads it again, and a finding is shown once", async ({ repo }) => {
  const watcher = new Watcher(repo.write({ "a.js": faulty("a") }), ["--idle", "0.2"]);
  await eventually(() => watcher.stderr).toContain("the model is freed");
  await eventually(() => isRunning(watcher.events()[0].pid)).toBe(false);
  repo.write({ "b.js": edited("b") });
  await eventually(() => watcher.stdout).toMatch(/\d\d:\d\d working: blocked by 1 finding · 2 units, 1 cached/);
  expect(watcher.stdout.match(/the total is too low/g)).toHaveLength(1);
});

test("a crash or a broken setting is reported, and the watch goes on", async ({ repo, sandbox }) => {
  sandbox.script({ mishap: "is killed" });
  const watcher = new Watcher(repo.write({ "a.js": faulty("a") }));
  expect(await watcher.report(1)).toMatchObject({ status: "failed", error: expect.stringContaining("crashed") });
  sandbox.script();
  repo.configure({ strickt: true }).write({ "a.js": edited("a") });
  expect(await watcher.report(2)).toMatchObject({ status: "failed", error: expect.stringContaining("strickt") });
  repo.configure().write({ "a.js": faulty("a") });
  expect(await watcher.report(3)).toMatchObject({ status: "blocked" });
});

test("a dismissed finding stays quiet, and a killed watcher leaves no process or files", async ({ repo, sandbox }) => {
  repo.review(["dismiss", repo.stage({ "a.js": faulty("a") }).report().findings[0].id]);
  const temporary = sandbox.folder("temporary").path;
  vi.stubEnv("TMPDIR", temporary);
  const watcher = new Watcher(repo.write({ "b.js": edited("b") }));
  expect(await watcher.report(2)).toMatchObject({ status: "passed", withheld: [{ path: "a.js" }] });
  repo.write({ "c.js": edited("c") });
  await watcher.report(4);
  expect(readdirSync(temporary)).toHaveLength(1);
  await watcher.stop("SIGKILL");
  expect(readdirSync(temporary)).toEqual([]);
});

test("what cannot be watched is refused at the start", ({ repo }) => {
  const refusal = (text) => ({ status: 2, stdout: "", stderr: expect.stringContaining(text) });
  expect(repo.review(["watch", "--idle", "soon"])).toMatchObject(refusal("--idle takes one number of seconds"));
  expect(repo.review(["watch"], { env: { REVIEW_MODEL: "" } })).toMatchObject(refusal("review setup"));
  expect(repo.addRemote().review(["watch"])).toMatchObject(refusal("bare repository"));
});
