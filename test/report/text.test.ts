import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { CHECKS } from "../../src/checks/registry.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { toJson } from "../../src/report/json.js";
import { toText } from "../../src/report/text.js";
import { reviewWith } from "../support/pass.js";
import { scriptedModel } from "../support/scripted-model.js";

const change = (path = "a.py") => memoryChange({}, { [path]: "def one():\n    return 1 / 0\n" });
const FAULT = { line: "1 / 0", message: "When it runs, it divides by zero." };
const plain = (report, all) =>
  stripVTControlCharacters(toText({ ...report, stats: { ...report.stats, ms: 1200 } }, all));

test("a clean run is one line", async () => {
  expect(plain(await reviewWith(scriptedModel(), change()))).toBe("review: passed · 1 unit · scripted · 1.2 s\n");
});

test("a finding shows its place, quote, phrasing and how it was verified", async () => {
  const report = await reviewWith(scriptedModel([FAULT]), change(), { standing: "unmeasured" });
  expect(plain(report)).toBe(`● advice  a.py:2  important  correctness/question
  + return 1 / 0
    When it runs, it divides by zero.
    verified by the model · unmeasured check · id ${report.findings[0].id}

review: passed, 1 finding as advice · 1 unit · scripted · 1.2 s
`);
});

test("what was withheld is counted, and shown only on request", async () => {
  const report = await reviewWith(scriptedModel([{ ...FAULT, upheld: false }]), change());
  expect(plain(report)).toBe("review: passed · 1 unit · 1 withheld (see --all) · scripted · 1.2 s\n");
  expect(plain(report, true)).toContain(`${FAULT.message}\n    because the verifier did not uphold it`);
});

test("with the questions off, the report says what was not checked", async () => {
  const options = { checks: CHECKS, standing: "off", standings: { "correctness/stale-caller": "blocks" } };
  const covered = plain(await reviewWith(scriptedModel(), change(), options));
  expect(covered).toMatch(/^Only pattern checks ran \(correctness\/stale-caller\).*\n.*review setup.*\nreview: passed/);
  const uncovered = plain(await reviewWith(scriptedModel(), change("a.kt"), options));
  expect(uncovered).toMatch(/a\.kt:1-2 {2}no active correctness check covers it.*review: incomplete/s);
});

test("escapes in names and in the model's words reach the terminal as text", async () => {
  const report = await reviewWith(scriptedModel([FAULT]), change("\u001b]0;x\u0007.py"));
  report.findings[0].messages = ["When \u001b[2J\u009b runs, \u202e it fails."];
  expect(plain(report)).toContain(String.raw`\u001b]0;x\u0007.py:2`);
  for (const output of [plain(report), toJson(report)])
    expect(output).toContain(String.raw`When \u001b[2J\u009b runs, \u202e it`);
  expect(JSON.parse(toJson(report))).toEqual(report);
});
