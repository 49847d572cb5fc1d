import { chmodSync } from "node:fs";
import { expect, vi } from "vitest";
import { CHECKS } from "../../src/checks/registry.js";
import { diagnose } from "../../src/doctor/diagnose.js";
import { hookVerdicts } from "../../src/doctor/hooks.js";
import { memoryVerdict } from "../../src/doctor/memory.js";
import { standingVerdict } from "../../src/doctor/standing.js";
import { gitVerdict, nodeVerdict } from "../../src/doctor/tools.js";
import { isQuestion } from "../../src/domain/check.js";
import { openRepository } from "../../src/git/repository.js";
import { installHook } from "../../src/hooks/install.js";
import { hookScript } from "../../src/hooks/script.js";
import { ENTRY } from "../support/folder.js";
import { test } from "../support/sandbox.js";
import { pin } from "../team/measured.js";

const HOOK = ".git/hooks/pre-commit";
const verdict = (status, words) => ({ status, remedy: expect.stringContaining(words) });

/** Stops at that part, so that the engine is not started. */
async function part(folder, id) {
  for await (const diagnosis of diagnose(folder.path)) if (diagnosis.id === id) return diagnosis;
}

test("on a new machine it gives each remedy, tries the engine and exits with 2", ({ repo }) => {
  const { status, stdout } = repo.review(["doctor"], { env: { REVIEW_MODEL: "", REVIEW_GPU: "off" } });
  expect(stdout).toMatch(/^✖ pre-commit +not installed\n +→ run `review install`$/m);
  expect(stdout).toMatch(/^✖ model +No model is set up\n +→ run `review setup`$/m);
  expect(stdout).toMatch(/^✔ backend +CPU, \d+ cores? \(REVIEW_GPU is off\)\n\n2 problems, /m);
  expect(status).toBe(2);
});

test("a hook that cannot run, or is out of date, is named", async ({ repo }) => {
  const repository = await openRepository(repo.path);
  const withScript = (script) => repo.write({ [HOOK]: script }, 0o755) && hookVerdicts(repository)["pre-commit"];
  const script = repo.read(installHook(repository, "pre-commit").path);
  expect(withScript(script).status).toBe("ok");
  expect(withScript(script.replaceAll("\n", "\r\n"))).toMatchObject(verdict("failed", "review install"));
  expect(withScript(`${script}lint\n`)).toMatchObject(verdict("warning", "only your own lines"));
  expect(withScript(hookScript("pre-commit", "/gone/node", ENTRY)).detail).toContain("/gone/node, which is gone");
  expect(withScript(hookScript("pre-commit", process.execPath, "/old/review.js")).detail).toContain("another copy");
  chmodSync(repo.at(HOOK), 0o644);
  expect(hookVerdicts(repository)["pre-commit"].detail).toContain("not executable");
});

test("a manager must name review outside a comment, and git must call it", async ({ repo }) => {
  const job = "run: review hook pre-commit\n";
  repo.write({ [HOOK]: "call_lefthook\n", "lefthook.yml": `# ${job}` }, 0o755);
  expect(await part(repo, "pre-commit")).toMatchObject(verdict("failed", "shows what to add"));
  repo.write({ "lefthook.yml": job, ".lefthook/pre-push/review.sh": "review hook pre-push\n" });
  expect(await part(repo.write({ "node_modules/.bin/review": "" }), "pre-commit")).toMatchObject({ status: "ok" });
  expect(await part(repo, "pre-push")).toMatchObject(verdict("failed", "lefthook install"));
});

test("a wrong setting, rubric or lock fails, and a folder outside git only warns", async ({ repo, sandbox }) => {
  expect(await part(repo.configure({ strct: true }), "config")).toMatchObject(verdict("failed", '"strict"'));
  for (const [name, text] of Object.entries({ "model.lock": "{", "rubrics/a.md": "---\nrubric: no\n---\nRule\n" })) {
    const found = await part(repo.configure().write({ [`.review/${name}`]: text }), "config");
    expect(found).toMatchObject({ status: "failed", detail: expect.stringContaining(name) });
  }
  expect(await part(sandbox.folder("plain"), "repository")).toMatchObject({ status: "warning" });
});

test("under a lock it looks for the pinned model, as a review does", async ({ repo }) => {
  await pin(repo);
  expect(await part(repo, "lock")).toMatchObject({ status: "ok" });
  await pin(repo, (lock) => Object.assign(lock.model, { sha256: "0".repeat(64) }));
  expect(await part(repo, "lock")).toMatchObject(verdict("warning", "REVIEW_MODEL"));
  vi.stubEnv("REVIEW_MODEL", undefined);
  expect(await part(repo, "model")).toMatchObject(verdict("failed", "review setup --locked"));
});

test("the standing says what a review can and cannot do", () => {
  const given = (standingOf) => {
    const checks = Object.fromEntries(CHECKS.map((check) => [check.id, { standing: standingOf(check) }]));
    return standingVerdict({ checks }, CHECKS);
  };
  expect(given(() => "blocks").status).toBe("ok");
  expect(given(() => "advises")).toMatchObject(verdict("warning", "review exam --history"));
  expect(given(() => "unmeasured")).toMatchObject(verdict("warning", "`review exam`"));
  expect(given((check) => (isQuestion(check) ? "off" : "blocks")).detail).toContain("only pattern checks");
  expect(given(({ rubric }) => (rubric === "correctness" ? "off" : "advises")).status).toBe("failed");
});

test("versions are compared as numbers, and memory against the model's size", () => {
  const statuses = (judge, values) => values.map((value) => judge(value).status);
  expect(statuses(nodeVerdict, ["20.9.0", "20.19.0", "100.0.0"])).toEqual(["failed", "ok", "ok"]);
  const gits = ["2.9.5", "2.34.1", "2.39.5 (Apple Git-154)"].map((version) => `git version ${version}\n`);
  expect(statuses(gitVerdict, gits)).toEqual(["failed", "warning", "ok"]);
  const sizes = [9e9, 4e9, 1e9];
  expect(statuses((size) => memoryVerdict(size, { total: 8e9, free: 3e9 }), sizes)).toEqual([
    "failed",
    "warning",
    "ok",
  ]);
});
