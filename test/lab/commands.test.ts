import { readdirSync } from "node:fs";
import { expect, vi } from "vitest";
import { buildCorpus } from "../../src/lab/corpus/build.js";
import { freeze, testUses } from "../../src/lab/corpus/edition.js";
import { recordsOfTask } from "../../src/lab/corpus/from-tasks.js";
import { BASE_KEY } from "../../src/lab/runs/adapter.js";
import { field, ggufHeader } from "../../src/models/convert/gguf-header.js";
import { hashFile } from "../../src/models/identify.js";
import { test } from "../support/sandbox.js";
import { compiled, jsonl, labCommand, rowsIn, shop } from "./support.js";

// Each test starts the program several times.
vi.setConfig({ testTimeout: 180_000 });

const SAYS = { line: "price - tax", message: "When a levy is due, the sum is too low." };

/** A lab with both its tasks in one split. */
async function smallLab(sandbox, split = "dev") {
  const made = shop(sandbox);
  const { repo, faulty, clean } = made;
  const { lab, at, answered } = await compiled(repo);
  freeze(
    lab,
    answered.flatMap(recordsOfTask).map((record) => ({ ...record, split })),
    answered,
  );
  const step = (...args) => labCommand(repo, args);
  const run = (name, ...args) => step("run", name, "--split", split, "--format", "json", ...args);
  sandbox.script({ faults: [SAYS] });
  return { ...made, lab, step, run, faultyTask: at(faulty).task.id, cleanTask: at(clean).task.id };
}

async function adapterFile(sandbox, base) {
  const metadata = { "general.type": field.string("adapter"), [BASE_KEY]: base && field.string(base) };
  return sandbox
    .folder("in")
    .write({ "ours.gguf": await ggufHeader(metadata, []) })
    .at("ours.gguf");
}

test("an adapter for another model, or for an unknown one, is refused", async ({ sandbox }) => {
  const { run } = await smallLab(sandbox);
  const other = run("other", "--adapter", await adapterFile(sandbox, "0".repeat(64)));
  expect([other.status, other.output]).toEqual([2, expect.stringContaining("trained on another model than scripted")]);
  const unknown = run("unknown", "--adapter", await adapterFile(sandbox));
  expect([unknown.status, unknown.output]).toEqual([2, expect.stringContaining("does not name its model")]);
});

test("from saved reviews to a comparison that keeps harness, adapter and data apart", async ({ sandbox }) => {
  const { lab, step, run } = await smallLab(sandbox);
  const checks = run("checks", "--harness", "all");
  expect(checks.json.endings).toEqual({ empty: 1, "non-empty": 1 });
  expect(checks.units.join()).not.toMatch(/levy|price \+ tax/);
  run("bare", "--harness", "basic");
  // The same prompts again: the answers of the plain model must not be served from the cache.
  sandbox.script({ faults: [{ line: "item.name", message: "When the item is null, it throws." }] });
  const adapter = await adapterFile(sandbox, await hashFile(sandbox.modelFile));
  expect(run("tuned", "--harness", "all", "--adapter", adapter).json.run.configuration.adapter.name).toBe("ours");

  expect(step("compare", "bare", "checks").stderr).toContain("run `review lab grade bare checks`");
  const graded = step("grade");
  expect([graded.units, graded.stdout]).toEqual([[], expect.stringContaining("mechanical judge (UNQUALIFIED)")]);
  const { runs, contrasts } = step("compare", "bare", "checks", "tuned", "--format", "json").json;
  expect(runs.map(({ score, controlScore }) => [score, controlScore])).toEqual([
    [0, 0],
    [1, 0],
    [0, -0.25],
  ]);
  expect(contrasts).toMatchObject([
    { factors: ["harness"], score: { mean: 1, pairs: 1 }, byEvidence: { strong: null, plain: { mean: 1 } } },
    { factors: ["adapter", "harness"] },
    { factors: ["adapter"], score: { mean: -1 }, cleanRemarked: { mean: 1 } },
  ]);
  expect(step("compare", "bare", "checks", "tuned").stdout).toMatch(
    /Effect of the harness.*Mixed.*Effect of the adapter.*Effect of data quality/s,
  );
  expect(lab.list("runs/checks/grades")).toHaveLength(1);
});

test("a new policy and a reader's labels add grades, and change neither the old ones nor the score", async ({
  sandbox,
}) => {
  const { repo, lab, step, run } = await smallLab(sandbox);
  run("one", "--harness", "all");
  const grade = (...args) => step("grade", "one", "--format", "json", ...args);
  const [first] = grade().json.runs;
  const before = repo.read(first.file);

  step("grade", "--sheet", "sheet.jsonl");
  const [row] = rowsIn(repo.at("sheet.jsonl"));
  repo.write({
    "bad.jsonl": `\n${jsonl({ ...row, fault: "other" })}`,
    "sheet.jsonl": jsonl({ ...row, fault: row.faults[0].id, useful: false }),
  });
  expect(grade("--labels", "bad.jsonl").stderr).toContain('bad.jsonl:2 has a wrong "fault"');
  expect(grade("--labels", "sheet.jsonl").json.runs).toMatchObject([{ score: 1, useful: { count: 0, of: 1 } }]);

  repo.write({ "p.yaml": "\ufeffname: stern\r\nversion: 1\r\ndiagnosis: 0.8\r\n" });
  expect(grade("--policy", "p.yaml").json).toMatchObject({
    policy: "stern@1",
    runs: [{ score: 0.8, useful: { of: 1 } }],
  });
  repo.write({ "p.yaml": "name: stern\nversion: 1\ndiagnosis: 0.7\n" });
  expect(grade("--policy", "p.yaml").stderr).toContain("stern@1 already stands for other numbers");
  expect([lab.list("runs/one/grades").length, repo.read(first.file)]).toEqual([3, before]);
});

test("a killed run continues, and no ended attempt is drawn again", async ({ sandbox }) => {
  const { step, run } = await smallLab(sandbox);
  const again = () => run("one", "--harness", "all");
  sandbox.script({ faults: [], mishap: "is killed", unitsBeforeMishap: 1 });
  expect(again().status).toBe(null);
  expect(step("grade", "one").stderr).toContain("has 1 of 2 attempts left");
  sandbox.script({ faults: [], mishap: "is killed" });
  expect(again().status).toBe(null);
  sandbox.script({ faults: [SAYS] });
  const ended = { endings: { empty: 1, failed: 1 }, reasons: { "the process died twice while reviewing it": 1 } };
  expect(again()).toMatchObject({ units: [], json: { resumed: 1, ...ended } });
  expect(again()).toMatchObject({ units: [], json: { resumed: 2, ...ended } });
  expect(run("one", "--harness", "basic").stderr).toContain("was planned with other settings");
});

test("a task that runs out of time is incomplete, never empty", async ({ sandbox }) => {
  const { run } = await smallLab(sandbox);
  sandbox.script({ mishap: "runs out of time" });
  expect(run("slow", "--harness", "basic").json).toMatchObject({
    endings: { incomplete: 2 },
    reasons: { "the time budget ran out": 2 },
  });
});

test("another tool reviews exported snapshots, and its false alarm becomes a negative control", async ({ sandbox }) => {
  const { lab, step, run, faultyTask, cleanTask } = await smallLab(sandbox);
  const out = sandbox.folder("out");
  run("other", "--export", out.path);
  expect(readdirSync(out.path).sort()).toEqual([faultyTask, cleanTask, "tasks.jsonl"].sort());
  const own = out.folder(faultyTask).configure().review(["--commit", "HEAD", "--format", "sarif"]).stdout;
  out.write({ [`${faultyTask}.sarif`]: own });
  expect(run("half", "--sarif", out.path).json.endings).toEqual({ failed: 1, "non-empty": 1 });

  const result = (uri, more) => ({
    message: { text: "Unsafe." },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: 1 } } }],
    ...more,
  });
  const results = [
    result("file:///ci/my%20job/src/label.js"),
    result("src/unit.js"),
    result("src/label.js", { suppressions: [{ kind: "inSource" }] }),
  ];
  out.write({ [`${cleanTask}.sarif`]: "{" });
  expect(run("other", "--sarif", out.path).stderr).toContain(`${cleanTask}.sarif is not valid JSON`);
  out.write({ [`${cleanTask}.sarif`]: JSON.stringify({ runs: [{ tool: { driver: { name: "linter" } }, results }] }) });
  run("other", "--sarif", out.path);
  expect(step("grade", "--format", "json").json.runs).toMatchObject([
    { run: "half", score: 1, controlScore: null },
    { run: "other", score: 1, controlScore: -0.25 },
  ]);

  expect((await buildCorpus(lab)).admitted.dev).toEqual({ "good example": 1, silence: 1, "negative control": 1 });
  expect(testUses(lab)).toEqual([]);
});

test("each use of the test split is logged, and what was said there does not feed the corpus", async ({ sandbox }) => {
  const { lab, step, run } = await smallLab(sandbox, "test");
  sandbox.script({ faults: [{ line: "item.name", message: "When the item is null, it throws." }] });
  expect(run("final", "--harness", "all").json.endings["non-empty"]).toBe(1);
  step("grade");
  expect(testUses(lab).map(({ use }) => use)).toEqual(["run final", "grade final"]);
  expect((await buildCorpus(lab)).admitted.test).toEqual({ "good example": 1, silence: 1 });
});

test("two repositories share a lab, and each slip gets one sentence", ({ sandbox }) => {
  const [one, two] = [shop(sandbox, "one"), shop(sandbox, "two")];
  const here = sandbox.folder("elsewhere");
  const step = (...args) => labCommand(here, args, { env: { REVIEW_LAB: "lab", GIT_DIR: one.repo.at(".git") } });
  const refusal = (result) => [result.status, result.stderr.split("\n").length, result.stderr];
  const refused = (words) => [2, 2, expect.stringContaining(words)];
  expect(refusal(labCommand(here, ["compile"]))).toEqual(refused("give --lab, or set REVIEW_LAB"));
  expect(refusal(step("corpus"))).toEqual(refused("run `review lab compile` first"));
  expect(refusal(step("compile", "--commits", "0"))).toEqual(refused("--commits takes a whole number above 0"));
  expect(refusal(step("compile", one.repo.path, "--lab", one.repo.path))).toEqual(refused("holds other files"));
  expect(step("compile", one.repo.path, two.repo.path).stdout).toMatch(
    /one: 1 faulty task and 1 clean control.*two: 1 faulty task/s,
  );
  expect(refusal(step("compile", two.repo.path, "--name", "one"))).toEqual(refused("another repository called one"));
  expect(refusal(step("run", "../x"))).toEqual(refused("cannot name a run"));
  expect(step("corpus").stdout).toContain("Corpus edition 1, now frozen");
  expect(step("corpus", "check")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("is ready.\nIntegrity alone"),
  });
  here.write({ "lab/corpus/1/set-aside.jsonl": "" });
  expect(step("corpus", "check").status).toBe(1);
  here.write({ "lab/lab.json": '{"version": 2}' });
  expect(refusal(step("corpus"))).toEqual(refused("format version 2"));
});
