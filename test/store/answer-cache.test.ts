import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { memoryChange } from "../../src/exam/memory-change.js";
import { trimAnswerCache, withAnswerCache } from "../../src/store/answer-cache.js";
import { reviewWith } from "../support/pass.js";
import { scratchFolder } from "../support/scratch.js";
import { scriptedModel } from "../support/scripted-model.js";

const CODE = "def one():\n    return 1 / 0\n\n\ndef two():\n    return 2\n";
const FAULT = { line: "1 / 0", message: "When it runs, it divides by zero." };

async function cachedReview(folder, { code = CODE, name = "one", backend = "cpu" } = {}) {
  const model = scriptedModel([FAULT], { name });
  const report = await reviewWith(withAnswerCache(model, folder, backend), memoryChange({}, { "a.py": code }));
  return { report, unitsRead: model.units.length };
}

test("a second review gives the same findings and asks the model nothing", async () => {
  const folder = scratchFolder();
  const [first, second] = [await cachedReview(folder), await cachedReview(folder)];
  expect(first.report.findings).toHaveLength(1);
  expect(second).toMatchObject({
    unitsRead: 0,
    report: { findings: first.report.findings, stats: { cachedUnits: 2 } },
  });
});

test("shifted lines hit, with their new numbers, and only an edited function is read again", async () => {
  const folder = scratchFolder();
  await cachedReview(folder);
  const code = `\n\n${CODE.replace("return 2", "return 3")}`;
  expect(await cachedReview(folder, { code })).toMatchObject({ unitsRead: 1, report: { findings: [{ line: 4 }] } });
});

test.each([{ name: "other" }, { backend: "gpu" }])("%j shares no answers", async (difference) => {
  const folder = scratchFolder();
  await cachedReview(folder);
  expect((await cachedReview(folder, difference)).unitsRead).toBe(2);
});

test.each([
  ["cut off", (text) => text.slice(0, 40)],
  ["altered", (text) => text.replaceAll("0.98", "0.01")],
])("a file that is %s is a miss", async (_, damage) => {
  const folder = scratchFolder();
  await cachedReview(folder);
  for (const name of readdirSync(folder))
    writeFileSync(join(folder, name), damage(readFileSync(join(folder, name), "utf8")));
  expect(await cachedReview(folder)).toMatchObject({ unitsRead: 2, report: { findings: [{ line: 2 }] } });
});

test("a folder that cannot be written does not stop the review", async () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  expect((await cachedReview(join(file, "answers"))).report.findings).toHaveLength(1);
});

test("a full cache keeps its newer half", async () => {
  const folder = scratchFolder();
  for (const age of [1, 2, 3, 4, 5]) {
    writeFileSync(join(folder, `${age}`), "");
    utimesSync(join(folder, `${age}`), 1000 - age, 1000 - age);
  }
  await trimAnswerCache(folder, 4);
  expect(readdirSync(folder)).toEqual(["1", "2"]);
});
