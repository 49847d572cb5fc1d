import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { ADDRESS } from "../models/fixtures.js";
import { ENTRY } from "../support/folder.js";
import { startMockHub } from "../support/mock-hub.js";
import { expectBlocked, expectRefusal } from "../support/outcomes.js";
import { edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { start } from "./running.js";

const HOOK = ["hook", "pre-commit"];
const inShell = (code, args) => ["sh", ["-c", code, "sh", process.execPath, ENTRY, ...args]];
// A size limit comes with a signal, which a full disk does not send.
const NO_SIGNAL = "data:text/javascript,process.on('SIGXFSZ',()=>{})";
// As on a full disk, a file can be made, and then takes no more than this many blocks.
const withRoom = (blocks, args) =>
  inShell(`ulimit -f ${blocks}; NODE_OPTIONS="$NODE_OPTIONS --import ${NO_SIGNAL}" exec "$@"`, args);
const filesIn = (path) => readdirSync(path, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());

test("on a full disk the verdict holds, and neither a draft nor an older pass is left", ({ repo, sandbox }) => {
  sandbox.script({ log: "/dev/null" });
  expect(repo.stage({ "a.js": edited("a") }).review(HOOK).output).toContain("review: passed");
  const answers = readdirSync(repo.at(".git/review/answers"));
  expectBlocked(repo.stage({ "a.js": faulty("a") }).run(...withRoom(0, HOOK)), "a.js:2");
  expect(readdirSync(repo.at(".git/review/answers"))).toEqual(answers);
  expect(repo.review(["last"]).output).not.toContain("passed");
});

test("a review that needs a temporary copy says that there is no room for it", ({ repo }) => {
  expectRefusal(repo.write({ "a.js": faulty("a") }).run(...withRoom(0, ["--working"])), "make room");
});

test("installing on a full disk leaves the user's own hook in force", ({ repo }) => {
  repo.write({ ".git/hooks/pre-commit": "#!/bin/sh\necho theirs; exit 1\n" }, 0o755);
  expectRefusal(repo.run(...withRoom(0, ["install"])), /pre-commit.*EFBIG/);
  expect(repo.stage({ "a.js": edited("a") }).commit()).toMatchObject({ status: 1, output: "theirs\n" });
});

test("a download that fills the disk says so, installs nothing, and works once there is room", async ({ sandbox }) => {
  const hub = await startMockHub({ "org/tiny": { files: { "Tiny.gguf": readFileSync(sandbox.modelFile) } } });
  onTestFinished(() => hub.close());
  const home = sandbox.folder("review-home");
  const pull = (blocks) =>
    start(home, ...withRoom(blocks, ["model", "pull", ADDRESS]), { HF_ENDPOINT: hub.endpoint, no_proxy: "*" }).ended;
  const models = () =>
    filesIn(home.path).filter(({ name, parentPath }) => parentPath.endsWith("models") && name.endsWith(".gguf"));
  expect(await pull(20)).toMatchObject({ status: 2, output: expect.stringContaining("check free space") });
  expect(models()).toEqual([]);
  expect((await pull("unlimited")).status).toBe(0);
  expect(models()).toHaveLength(1);
});

test.runIf(existsSync("/dev/full"))("output that cannot be written fails a review, but sways no hook", ({ repo }) => {
  const toFullDisk = (args) => repo.run(...inShell('exec "$@" >/dev/full', args));
  repo.stage({ "a.js": edited("a") });
  expectRefusal(toFullDisk([]), "The output cannot be written");
  expect(toFullDisk(HOOK).status).toBe(0);
  repo.stage({ "a.js": faulty("a") });
  expect(toFullDisk(HOOK).status).toBe(1);
});

test("with the repository and REVIEW_HOME read-only, the verdict holds", ({ repo, sandbox, skip }) => {
  // Root writes anywhere until it gives up that right.
  const asUser = process.getuid() === 0 ? "setpriv --bounding-set=-dac_override --inh-caps=-dac_override " : "";
  const home = sandbox.folder("review-home");
  repo.stage({ "a.js": faulty("a") }).run("chmod", ["-R", "a-w", repo.path, home.path]);
  onTestFinished(() => repo.run("chmod", ["-R", "u+w", repo.path, home.path]));
  skip(repo.run("sh", ["-c", `${asUser}test ! -w .`]).status !== 0, "nothing is read-only for this user");
  expectBlocked(repo.run(...inShell(`exec ${asUser}"$@"`, HOOK)), "a.js:2");
  expect([existsSync(repo.at(".git/review")), readdirSync(home.path)]).toEqual([false, []]);
});
