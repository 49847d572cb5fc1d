import { appendFileSync, renameSync, rmSync } from "node:fs";
import { describe, expect, test as unit } from "vitest";
import { buildCorpus } from "../../src/lab/corpus/build.js";
import { checkCorpus } from "../../src/lab/corpus/check.js";
import { freeze, latestEdition, openSplit, readRecords } from "../../src/lab/corpus/edition.js";
import { toRecord } from "../../src/lab/corpus/record.js";
import { assignSplits } from "../../src/lab/corpus/splits.js";
import { Lab } from "../../src/lab/folder.js";
import { faulty as faultyCode } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { commitOn, compiled, FIX_MESSAGE, jsonl, shop } from "./support.js";

const recordsIn = (lab) => readRecords(lab, latestEdition(lab));

test("tasks become anchored records, and what the miner excluded stays in the accounts", async ({ sandbox }) => {
  const { repo, faulty, fix } = shop(sandbox);
  const lint = commitOn(repo, 201, { "src/unit.js": "export const unit = 'pence';\n" }, "Fix lint");
  const { lab } = await compiled(repo);
  expect(await buildCorpus(lab)).toMatchObject({ edition: 1, isNew: true });
  const from = (source) => recordsIn(lab).find(({ provenance }) => provenance.source === source);
  expect(from(fix)).toMatchObject({
    text: FIX_MESSAGE,
    anchor: { object: `${faulty}:src/total.js`, line: 2, quote: "return price - tax;" },
    method: "blame of a fix",
    outcome: "confirmed",
    role: "good example",
  });
  expect(from(lint)).toMatchObject({
    state: "excluded",
    role: "none",
    split: null,
    reason: "the message is not about behaviour",
  });
  expect(await buildCorpus(lab)).toMatchObject({ edition: 1, isNew: false });
});

test("a note is admitted only with an anchor and a confirmation, and a baseline's failure is no good example", async ({
  sandbox,
}) => {
  const { repo, faulty, clean, fix } = shop(sandbox);
  const { lab } = await compiled(repo);
  const at = { commit: faulty.slice(0, 8), path: "src/total.js", line: 2, quote: "price - tax" };
  const check = (outcome) => ({ method: "ran total(1, 1)", expected: "2", observed: "0", outcome });
  const notes = [
    { text: "fixed", ...at, fixedBy: fix },
    { text: "checked", ...at, check: check("confirmed") },
    { text: "baseline", ...at, check: check("baseline-failed") },
    { text: "hearsay" },
    { text: "unchecked", ...at },
    { text: "other fix", ...at, fixedBy: clean },
    { text: "misquoted", ...at, line: 1, check: check("confirmed") },
    { text: "foreign", ...at, commit: "abcdef1", check: check("confirmed") },
  ];
  const file = sandbox
    .folder("in")
    .write({ "notes.jsonl": jsonl(...notes) })
    .at("notes.jsonl");
  const { toRepair } = await buildCorpus(lab, file);
  expect(notes.slice(0, 3).map(({ text }) => recordsIn(lab).find((record) => record.text === text).role)).toEqual([
    "good example",
    "good example",
    "negative control",
  ]);
  expect(toRepair).toEqual([
    { source: `${file}:4`, reason: "it names no commit, path, line and quote" },
    { source: `${file}:5`, reason: "nothing confirms it" },
    { source: `${file}:6`, reason: "nothing confirms it" },
    { source: `${file}:7`, reason: "git does not have its quote at its line" },
    { source: `${file}:8`, reason: "its commit is in no clone of this lab" },
  ]);
  const aboutTheFault = recordsIn(lab).filter(({ anchor, split }) => split && anchor.head === faulty);
  expect([aboutTheFault.length, new Set(aboutTheFault.map(({ split }) => split)).size]).toEqual([4, 1]);

  appendFileSync(file, '{"text": "x", "line": "two"}\n');
  await expect(buildCorpus(lab, file)).rejects.toThrow(`${file}:9 has a wrong "line"`);
  expect(await buildCorpus(lab)).toMatchObject({ edition: 1, isNew: false });
});

test("feedback joins the corpus, and leaves it when git prunes the text", async ({ sandbox }) => {
  const { repo } = shop(sandbox);
  repo.stage({ "p.js": faultyCode("p"), "q.js": faultyCode("q"), "r.js": faultyCode("r") });
  const idAt = Object.fromEntries(repo.report().findings.map(({ path, id }) => [path, id]));
  repo.review(["accept", idAt["p.js"]]);
  repo.review(["dismiss", idAt["q.js"], "--reason", "it is a refund"]);
  repo.review(["dismiss", idAt["r.js"]]);
  const { lab } = await compiled(repo);
  await buildCorpus(lab);
  const at = (path) => recordsIn(lab).find(({ anchor }) => anchor?.path === path);
  expect(["p.js", "q.js", "r.js"].map((path) => at(path).role)).toEqual(["good example", "negative control", "none"]);
  expect(at("q.js").observed).toBe("dismissed: it is a refund");

  repo.git("reset", "--hard");
  repo.git("prune");
  expect(await checkCorpus(lab)).toMatchObject({ ready: false, problems: { length: 2 } });
  await buildCorpus(lab);
  expect([at("p.js").state, (await checkCorpus(lab)).ready]).toEqual(["quarantined", true]);
});

test("the check finds an edited file, a leak and a wrong role, and counts uses of the test split", async ({
  sandbox,
}) => {
  const { repo } = shop(sandbox);
  const { lab, answered } = await compiled(repo);
  await buildCorpus(lab);
  openSplit(lab, { edition: 1, split: "dev" }, "a look");
  openSplit(lab, { edition: 1, split: "test" }, "a look");
  expect(await checkCorpus(lab)).toMatchObject({
    ready: true,
    covers: expect.stringMatching(/^Integrity alone/),
    testUses: 1,
  });

  const records = recordsIn(lab);
  const fault = records.find(({ role }) => role === "good example");
  const twin = { ...fault, id: "twin", outcome: "baseline-failed", split: fault.split === "dev" ? "test" : "dev" };
  freeze(lab, [...records, twin], answered);
  expect((await checkCorpus(lab)).problems).toEqual([
    expect.stringContaining("has not earned the role"),
    expect.stringContaining("are about the same code"),
  ]);

  rmSync(lab.path("corpus/2"), { recursive: true });
  renameSync(repo.path, `${repo.path}-away`);
  const moved = Lab.open(lab.root.replace(repo.path, `${repo.path}-away`));
  await expect(buildCorpus(moved)).rejects.toThrow("The clone of shop is no longer in");
  appendFileSync(moved.path("corpus/1/test/references.jsonl"), "\n");
  expect((await checkCorpus(moved)).problems).toEqual([
    `${moved.path("corpus/1/test/references.jsonl")} is not as it was frozen.`,
  ]);
  expect(() => openSplit(moved, { edition: 1, split: "dev" }, "a look")).toThrow("is not as it was frozen");
});

describe("splits", () => {
  const record = (text, links = [], code = []) =>
    toRecord({
      text,
      provenance: { kind: "note", source: text },
      task: null,
      anchor: null,
      method: "",
      expected: "",
      observed: "",
      outcome: "confirmed",
      links,
      code,
    });
  const many = (make) => Array.from({ length: 60 }, (_, n) => make(n));
  const splitsOf = (records) => new Map(records.map(({ text, split }) => [text, split]));

  unit("near-duplicates and records of one fault stay on one side, and others spread over all three", () => {
    const code = (n, last) => [
      `const a${n} = load${n}(id${n}, ${n});`,
      `if (a${n}.size${n} > max${n}) drop${n}(a${n});`,
      `return b${n} + ${last};`,
    ];
    const records = many((n) => [
      record(`a${n}`, [`fix ${n}`], code(n, 1)),
      record(`b${n}`, [], code(n, 2)),
      record(`c${n}`, [`fix ${n}`]),
    ]).flat();
    const splits = splitsOf(assignSplits(records, []));
    for (const letter of "bc")
      expect(many((n) => splits.get(`${letter}${n}`))).toEqual(many((n) => splits.get(`a${n}`)));
    expect(new Set(splits.values())).toEqual(new Set(["train", "dev", "test"]));
  });

  unit("a frozen record never moves, even once withdrawn, and a bridge between two sides is excluded", () => {
    const old = many((n) => record(`old${n}`, [`link ${n}`]));
    const first = assignSplits(old, []);
    const second = assignSplits([...old.slice(30), ...many((n) => record(`new${n}`, [`link ${n}`]))], first);
    for (const age of ["old", "new"])
      expect(many((n) => splitsOf(second).get(`${age}${n}`))).toEqual(first.map(({ split }) => split));
    expect(second.filter(({ reason }) => reason === "its source no longer gives it")).toHaveLength(30);

    const bridge = record(
      "bridge",
      ["train", "test"].flatMap((side) => first.find(({ split }) => split === side).links),
    );
    expect(assignSplits([...old, bridge], first).at(-1)).toMatchObject({
      state: "excluded",
      split: null,
      reason: "it would join two frozen splits",
    });
  });
});
