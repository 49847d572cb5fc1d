import { expect, vi } from "vitest";
import { CHECKS } from "../../src/checks/registry.js";
import { OUT_OF_TIME } from "../../src/domain/observation.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { readChanges } from "../../src/git/changes.js";
import { openRepository } from "../../src/git/repository.js";
import { MAX_NESTING } from "../../src/syntax/parse.js";
import { MAX_CHANGED_LINES, MAX_CHARACTERS, MAX_FILES, PAST_ALLOWANCE } from "../../src/units/allowance.js";
import { planUnits } from "../../src/units/plan.js";
import { ENTRY } from "../support/folder.js";
import { reviewWith } from "../support/pass.js";
import { clean, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { scriptedModel } from "../support/scripted-model.js";
import { planEdit, planOf } from "../support/units.js";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const filesOf = (count, make) => Object.fromEntries(times(count, make));

test("nesting past the limit is listed, and nesting below it is read", async () => {
  const nested = (depth) => `total = ${"[\n".repeat(depth)}${"]\n".repeat(depth)}`;
  const files = { "below.js": nested(MAX_NESTING - 10), "past.js": nested(MAX_NESTING + 1), "far.py": nested(50_000) };
  const { units, notReviewed } = await planOf({}, files);
  expect(new Set(units.map(({ file }) => file.diff.path))).toEqual(new Set(["below.js"]));
  const reason = `its syntax nests more than ${MAX_NESTING} levels deep`;
  expect(notReviewed).toMatchObject(["far.py", "past.js"].map((path) => ({ path, reason })));
});

test("an edit deep in such a file holds up no check of another", async () => {
  const deep = (value) =>
    `import { a } from "./a.js";\nx = ${"[".repeat(50_000)}\na(${value})\n${"]".repeat(50_000)};\n`;
  const change = memoryChange({ "a.js": clean("a"), "deep.js": deep(1) }, { "a.js": clean("b"), "deep.js": deep(2) });
  const { stats, notReviewed } = await reviewWith(scriptedModel(), change, { checks: CHECKS });
  expect([stats.units, notReviewed.map(({ path }) => path)]).toEqual([1, ["deep.js"]]);
});

test("a minified line that was rewritten is listed, and does not read as a deletion", async () => {
  const { units, notReviewed } = await planEdit("a.js", `${"a();".repeat(200_000)}\n`, `${"b();".repeat(200_000)}\n`);
  expect([units, notReviewed]).toMatchObject([[], [{ line: 1, reason: "the line is longer than 1000 characters" }]]);
});

test.for([
  ["files", MAX_FILES, 1, 10],
  ["changed lines", 100, MAX_CHANGED_LINES / 100, 1],
  ["characters", MAX_CHARACTERS / 2 ** 19, 1, 2 ** 19],
])("the file that takes a change past the limit on %s is listed", async ([, count, lines, width]) => {
  const text = `${"x".repeat(width - 1)}\n`.repeat(lines);
  const added = times(lines, (index) => index + 1);
  const files = times(count + 1, (n) => ({
    path: `${n}.sql`,
    oldPath: `${n}.sql`,
    status: "added",
    added,
    removed: [],
  }));
  const tree = { read: async (paths) => new Map(paths.map((path) => [path, text])) };
  const { notReviewed } = await planUnits({ files, before: tree, after: tree }, [], new AbortController().signal);
  expect(notReviewed.filter(({ reason }) => reason === PAST_ALLOWANCE)).toMatchObject([{ path: `${count}.sql` }]);
});

test("a patch too long to hold keeps the edit after its new files, and names the edits that it lost", async ({
  repo,
}) => {
  const bulk = (letter) => filesOf(36, (n) => [`bulk/${n}.sql`, `${`${n}${letter.repeat(900)}\n`.repeat(1100)}`]);
  const staged = async (files) => {
    const [change] = await readChanges(await openRepository(repo.stage(files).path), { kind: "staged" });
    return change.files;
  };
  repo.save({ "z.js": clean("z") });
  const afterAdding = await staged({ ...bulk("a"), "z.js": faulty("z") });
  expect(afterAdding.at(-1)).toMatchObject({ path: "z.js", added: [2], removed: [2] });
  expect(afterAdding.map(({ added }) => added.length)).toEqual([...times(36, () => 1100), 1]);

  repo.save({});
  const afterEditing = await staged({ ...bulk("b"), "a.js": faulty("a") });
  expect(afterEditing[0]).toMatchObject({ path: "a.js", added: [2] });
  const outcomes = afterEditing.slice(1).map(({ opaque, added }) => opaque ?? added.length);
  expect(new Set(outcomes)).toEqual(new Set([1100, "change-too-large"]));
});

test.for([
  ["5,000 files", 5000, clean("f")],
  ["a file of 200,000 lines", 1, "f();\n".repeat(200_000)],
])(
  "with %s the budget ends the review within a small heap, and every line is listed",
  ([, count, text], { repo, sandbox }) => {
    const blob = repo.attempt(["hash-object", "-w", "--stdin"], { input: text }).stdout.trim();
    const input = times(count, (n) => `100644 ${blob}\tsrc/${n % 50}/f${n}.js\n`).join("");
    repo.attempt(["update-index", "--index-info"], { input });
    sandbox.script({ mishap: "is slow" });
    vi.stubEnv("NODE_OPTIONS", `${process.env.NODE_OPTIONS} --max-old-space-size=384`);
    // The report is longer than a test's buffer.
    repo.run("sh", ["-c", '"$@" > ../report.json', "sh", process.execPath, ENTRY, "--format=json", "--budget=6"]);
    const { status, notReviewed } = JSON.parse(repo.read("../report.json"));
    expect([status, new Set(notReviewed.map(({ reason }) => reason))]).toEqual(["incomplete", new Set([OUT_OF_TIME])]);
    const listed = notReviewed.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0);
    expect(listed).toBe(count * (text.split("\n").length - 1));
  },
);
