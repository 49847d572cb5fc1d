import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { expect, vi } from "vitest";
import { choose } from "../../src/models/choose.js";
import { fetchPinned } from "../../src/team/fetch-pinned.js";
import { expectRefusal } from "../support/outcomes.js";
import { test } from "../support/sandbox.js";
import { BREACH, found, logging, reviewIn, script } from "./in-process.js";
import { casesFor, pin, RUBRIC, sitExam } from "./measured.js";

const [BLOCKS, ADVISES] = [["src/c.js team/logging blocks"], ["src/c.js team/logging"]];
const probesIn = ({ units }) => units.filter((unit) => unit.includes("Change to src/a.js")).length;

/** A repository whose lock lets the rubric block, on a machine that has sat no exam. */
async function clone(repo, edit = () => {}) {
  script([BREACH]);
  await sitExam(
    repo
      .configure({ block: [] })
      .stage({ "src/c.js": logging("c") })
      .write({ ...RUBRIC, ...casesFor(2, 5) }),
  );
  const lock = await pin(repo, (draft) => {
    draft.checks["team/logging"].standing = "blocks";
    edit(draft);
  });
  vi.stubEnv("REVIEW_HOME", repo.at("../other-home"));
  return lock;
}

test("the lock's standing holds without an exam, and over the machine's own", async ({ repo }) => {
  await clone(repo);
  const model = script([BREACH]);
  expect(found(await reviewIn(repo))).toEqual(BLOCKS);
  expect(probesIn(model)).toBe(0);
  await sitExam(repo);
  expect(found(await reviewIn(repo))).toEqual(BLOCKS);
  rmSync(repo.at(".review/model.lock"));
  expect(found(await reviewIn(repo))).toEqual(ADVISES);
});

test("another back end replays the probes once, and blocks if they agree", async ({ repo }) => {
  await clone(repo);
  vi.stubEnv("REVIEW_GPU", "off");
  const model = script([{ ...BREACH, score: 0.97 }]);
  expect(found(await reviewIn(repo))).toEqual(BLOCKS);
  expect(found(await reviewIn(repo))).toEqual(BLOCKS);
  expect(probesIn(model)).toBe(3);
});

test("drift beyond the margin turns blocking into advice, and says so", async ({ repo }) => {
  await clone(repo);
  vi.stubEnv("REVIEW_GPU", "off");
  script([BREACH, { ...BREACH, line: "price + tax", score: 0.6 }, { ...BREACH, score: 0.9999 }]);
  const report = await reviewIn(repo);
  expect([report.status, found(report)]).toEqual(["passed", ADVISES]);
  expect(report.notes).toEqual([expect.stringContaining("team/logging only advises on this machine")]);
});

test("probes stay within the budget, and a review that could not finish them is incomplete", async ({ repo }) => {
  await clone(repo);
  vi.stubEnv("REVIEW_GPU", "off");
  const clock = new AbortController();
  vi.spyOn(AbortSignal, "timeout").mockReturnValue(clock.signal);
  const onAsk = async ({ unit, signal }) =>
    unit.includes("Change to src/a.js") && Promise.all([once(signal, "abort"), clock.abort()]);
  script([BREACH], { onAsk });
  const report = await reviewIn(repo, { budgetSeconds: 5000 });
  expect([report.status, found(report)]).toEqual(["incomplete", ADVISES]);
});

test("an edited rubric or another model is not covered by the lock, and the report says so", async ({ repo }) => {
  await clone(repo);
  const edited = await reviewIn(repo.write({ ".review/rubrics/logging.md": "Log." }));
  expect([found(edited), edited.notes]).toEqual([
    ADVISES,
    [expect.stringContaining("another version of team/logging")],
  ]);
  await pin(repo.write(RUBRIC), ({ model }) => Object.assign(model, { sha256: "0".repeat(64) }));
  expect((await reviewIn(repo)).notes).toEqual([expect.stringContaining("is not the model that")]);
});

test("a review downloads no pinned model, and takes it by its hash under any name", async ({ repo, sandbox }) => {
  await clone(repo, ({ model }) => Object.assign(model, { name: "theirs", address: "hf:user/repo/theirs.gguf" }));
  vi.stubEnv("REVIEW_MODEL", undefined);
  await expect(reviewIn(repo)).rejects.toThrow("pins theirs, which is not installed; run `review setup --locked`");
  expect(existsSync(process.env.REVIEW_HOME)).toBe(false);
  await choose(process.env.REVIEW_HOME, sandbox.modelFile);
  expect(found(await reviewIn(repo))).toEqual(BLOCKS);
});

test("a lock names no file or server, and a damaged one stops the review", async ({ repo }) => {
  script();
  repo.stage({ "src/c.js": logging("c") });
  const lock = await pin(repo);
  const withModel = (fields) => JSON.stringify({ ...lock, model: { ...lock.model, ...fields } });
  for (const [text, words] of [
    [withModel({ name: "./own.gguf" }), "model.name"],
    [withModel({ address: "https://example.invalid/a.gguf" }), "model.address"],
    ["<<<<<<< HEAD\n{}", "merge conflict"],
    ['{ "version": 2 }', "update review"],
  ]) {
    await expect(reviewIn(repo.write({ ".review/model.lock": text }))).rejects.toThrow(words);
  }
  repo.write({ ".review/model.lock": `\ufeff${JSON.stringify(lock, null, 2).replaceAll("\n", "\r\n")}` });
  expect((await reviewIn(repo)).status).toBe("passed");
});

test("setting up refuses a file with another hash, and asks for one where there is no address", async ({
  repo,
  sandbox,
}) => {
  const lock = await pin(repo, ({ model }) => Object.assign(model, { sha256: "0".repeat(64) }));
  const fetchFrom = (source) => fetchPinned(lock, process.env.REVIEW_HOME, source, {});
  await expect(fetchFrom(sandbox.modelFile)).rejects.toThrow("its SHA-256 differs");
  await expect(fetchFrom(undefined)).rejects.toThrow("--locked --model FILE");
});

test("`review lock` writes the same file twice, and `setup --locked` needs one", ({ repo }) => {
  expectRefusal(repo.review(["setup", "--locked"]), "has no .review/model.lock");
  expect(repo.review(["lock"]).stdout).toContain("Wrote .review/model.lock, which pins scripted");
  const first = repo.read(".review/model.lock");
  expect(JSON.parse(repo.review(["lock", "--format", "json"]).stdout).model).toEqual(JSON.parse(first).model);
  expect(repo.read(".review/model.lock")).toBe(first);
  expect(first).not.toContain(repo.sandbox.path);
});
