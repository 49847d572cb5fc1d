import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { ADDRESS } from "../models/fixtures.js";
import { ENTRY } from "../support/folder.js";
import { startMockHub } from "../support/mock-hub.js";
import { expectBlocked } from "../support/outcomes.js";
import { edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { start, startAndStall, until } from "./running.js";

const TWO_UNITS = { "a.js": edited("a"), "b.js": faulty("b") };
// Longer than a test may take, so only the signal can end these reviews.
const PATIENT = { budget: { commit: 1000 } };
const COMMIT = ["commit", "--all", "--message=Change"];

test.for(["is slow", "hangs"])(
  "Ctrl-C ends a commit whose model %s, and leaves no lock, no process and no pass",
  async (mishap, { repo }) => {
    const before = repo.install().configure(PATIENT).write(TWO_UNITS).snapshot();
    const { pressCtrlC } = await startAndStall(repo, "git", COMMIT, { mishap });
    expect(readdirSync(repo.at(".git"))).toContain("index.lock");
    expect(await pressCtrlC()).toMatchObject({ signal: "SIGINT", output: "" });
    expect(repo.snapshot()).toEqual(before);
    expect(repo.review(["last"]).output).toContain("was interrupted");
    expectBlocked(repo.attempt(COMMIT), "b.js:2");
  },
);

test("the reviewing process does not outlive a watcher that is killed", async ({ repo }) => {
  repo.configure(PATIENT).stage(TWO_UNITS);
  const { child, ended } = await startAndStall(repo, process.execPath, [ENTRY, "hook", "pre-commit"]);
  child.kill("SIGKILL");
  expect(await ended).toMatchObject({ signal: "SIGKILL", output: "" });
});

test.for([[["--working"]], [["--base", "main"]]])(
  "Ctrl-C during review %j leaves no temporary folder",
  async ([args], { repo, sandbox }) => {
    repo.git("add", "--force", ".reviewrc");
    repo.save({});
    repo.git("switch", "--create", "topic");
    if (args[0] === "--working") repo.write(TWO_UNITS);
    else repo.save(TWO_UNITS);
    const TMPDIR = sandbox.folder("tmp").path;
    const { pressCtrlC } = await startAndStall(repo, process.execPath, [ENTRY, ...args], { env: { TMPDIR } });
    expect(readdirSync(TMPDIR)).toHaveLength(1);
    expect((await pressCtrlC()).signal).toBe("SIGINT");
    expect(readdirSync(TMPDIR)).toEqual([]);
  },
);

test("Ctrl-C during a download leaves no lock, and the next one resumes", async ({ sandbox }) => {
  const hub = await startMockHub({ "org/tiny": { files: { "Tiny.gguf": readFileSync(sandbox.modelFile) } } });
  onTestFinished(() => hub.close());
  hub.mishaps.push({ kind: "stall", afterBytes: 5000 });
  const home = sandbox.folder("review-home");
  const pull = () =>
    start(home, process.execPath, [ENTRY, "model", "pull", ADDRESS], { HF_ENDPOINT: hub.endpoint, no_proxy: "*" });
  const partial = () => readdirSync(home.at("models/.partial"), { recursive: true });
  const locks = () => partial().filter((name) => name.endsWith("+lock"));

  const first = pull();
  await until(() => expect(home.read(`models/.partial/${partial().find((name) => name.includes("/"))}`)).not.toBe(""));
  expect(locks()).toHaveLength(1);
  expect((await first.pressCtrlC()).signal).toBe("SIGINT");
  expect(locks()).toEqual([]);
  expect(await pull().ended).toMatchObject({ status: 0, output: expect.stringContaining("is installed") });
  expect(hub.requests.at(-1).range).toMatch(/^bytes=[1-9]/);
});
