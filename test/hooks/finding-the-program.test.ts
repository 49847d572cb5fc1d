import { cpSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { hookScript } from "../../src/hooks/script.js";
import { ENTRY, PROJECT } from "../support/folder.js";
import { expectBlocked } from "../support/outcomes.js";
import { faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

const COMMIT = ["commit", "-m", "Change"];

/** Options for a run with an almost empty environment, where PATH holds only git and these programs. */
function likeGui(repo, programs = {}) {
  const bin = repo.sandbox.folder("bin");
  const git = repo.run("sh", ["-c", "command -v git"]).stdout.trim();
  for (const [name, target] of Object.entries({ git, ...programs })) symlinkSync(target, bin.at(name));
  return { bare: true, env: { PATH: bin.path } };
}

function recordPaths(repo, node, entry) {
  return repo.write({ ".git/hooks/pre-commit": hookScript("pre-commit", node, entry) }, 0o755);
}

/** Installs the hook from a copy of the program, which the test can then damage. */
function installCopy(repo) {
  const copy = repo.sandbox.folder("copy");
  for (const name of ["bin", "dist", "rubrics", "package.json"])
    cpSync(join(PROJECT, name), copy.at(name), { recursive: true });
  symlinkSync(join(PROJECT, "node_modules"), copy.at("node_modules"));
  expect(repo.run(process.execPath, [copy.at("bin/review.js"), "install"]).status).toBe(0);
  repo.stage({ "a.js": faulty("a") });
  return copy;
}

test("a graphical client with no node on its PATH is reviewed through the recorded paths", ({ repo }) => {
  repo.install().stage({ "a.js": faulty("a") });
  expectBlocked(repo.attempt(COMMIT, likeGui(repo)), "a.js:2");
});

test.for([
  ["node", "/gone/node", ENTRY],
  ["review", process.execPath, "/gone/review.js"],
])("%s is found on PATH once it has moved", ([, node, entry], { repo }) => {
  recordPaths(repo, node, entry).stage({ "a.js": faulty("a") });
  expectBlocked(repo.attempt(COMMIT, likeGui(repo, { node: process.execPath, review: ENTRY })), "a.js:2");
});

test.for([
  ["removed", ""],
  ["not built", "dist"],
  ["without its dependencies", "node_modules"],
  ["without its worker", "dist/cli/hook-worker.js"],
])("an installation that is %s says so and lets the commit go on", ([, part], { repo }) => {
  rmSync(installCopy(repo).at(part), { recursive: true });
  const { status, stderr } = repo.attempt(COMMIT, likeGui(repo));
  expect(stderr.match(/review: not reviewed\. .*(?:`review install`|`review`)/g)).toHaveLength(1);
  expect(status).toBe(0);
});

test("a broken installation neither stops a hook manager's commit nor looks like a finding by hand", ({ repo }) => {
  const copy = installCopy(repo);
  rmSync(copy.at("dist"), { recursive: true });
  const run = (...args) => repo.run(process.execPath, [copy.at("bin/review.js"), ...args]);
  expect(run("hook", "pre-commit")).toMatchObject({ status: 0, stderr: expect.stringContaining("not reviewed") });
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("install it again") });
});

test("strict holds when the program is gone", ({ repo }) => {
  rmSync(installCopy(repo).path, { recursive: true });
  const { status, stderr } = repo.configure({ strict: true }).attempt(COMMIT, likeGui(repo));
  expect([status, stderr]).toEqual([1, expect.stringContaining("as `strict` is set")]);
});

test("strict holds when the worker cannot even start", ({ repo }) => {
  installCopy(repo).write({ "dist/cli/hook-worker.js": 'import "./missing.js";' });
  expect(repo.configure({ strict: true }).commit()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("as `strict` is set"),
  });
});

test("spaces, quotes and dollars in the paths of the program and the repository are harmless", ({ sandbox }) => {
  const folder = sandbox.folder("Program Files/it's $HOME");
  symlinkSync(process.execPath, folder.at("node"));
  symlinkSync(ENTRY, folder.at("review.js"));
  const repo = recordPaths(sandbox.repository("My Projects/café"), folder.at("node"), folder.at("review.js"));
  expectBlocked(repo.stage({ "a.js": faulty("a") }).attempt(COMMIT, likeGui(repo)), "a.js:2");
});

test("Windows paths are written quoted, with forward slashes", () => {
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => platform.mockRestore());
  const script = hookScript("pre-commit", "C:\\Program Files\\nodejs\\node.exe", "C:\\My Tools\\review.js");
  expect(script).toContain("node='C:/Program Files/nodejs/node.exe'\nentry='C:/My Tools/review.js'\n");
});

test("hundreds of files or refs never make a command line that Windows would refuse", ({
  repo,
  remote: _,
  sandbox,
}) => {
  const names = Array.from({ length: 300 }, (_, index) => `a/long/path/to/module-${index}.js`);
  const commands = sandbox.folder("trace").at("commands");
  repo.git("config", "--global", "trace2.normalTarget", commands);
  const { status, units } = repo.stage(Object.fromEntries(names.map((name) => [name, "start();\n"]))).commit();
  expect([status, units.length]).toEqual([0, 300]);
  const head = repo.head();
  const input = names.map((name, index) => `HEAD ${head} refs/heads/${name} ${String(index + 1).padEnd(40, "f")}\n`);
  expect(repo.review(["hook", "pre-push", "origin"], { input: input.join("") }).stdout).toContain("review: passed");
  const started = repo.read(commands).match(/ start .*/g);
  expect(started.join()).toContain("rev-list");
  expect(Math.max(...started.map((line) => line.length))).toBeLessThan(2000);
});
