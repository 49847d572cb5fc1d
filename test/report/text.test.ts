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

test("a finding shows its place, phrasings, frame, evidence and suggestion, then how to dismiss it", async () => {
  const report = await reviewWith(scriptedModel([FAULT]), change(), { standing: "unmeasured" });
  const [finding] = report.findings;
  finding.messages.push("When called, it raises.");
  finding.evidence = [{ path: "b.py", line: 7, quote: "one()" }];
  finding.suggestion = "    divisor = 1\n    return 1 / divisor";
  expect(plain(report)).toBe(`● advice  a.py:2  important  correctness/question
  When it runs, it divides by zero.
  When called, it raises.

    1 │ def one():
  > 2 │     return 1 / 0

  Evidence:
    b.py:7  one()
  Suggested change:
    -     return 1 / 0
    +     divisor = 1
    +     return 1 / divisor
  verified by the model · unmeasured check · id ${finding.id}

review: passed, 1 finding as advice · 1 unit · scripted · 1.2 s
If the finding is wrong: review dismiss ${finding.id}
`);
});

test("a blocker comes before advice, and a removed line is marked as one", async () => {
  const edit = memoryChange({ "a.py": "def one():\n    check()\n    go()\n" }, { "a.py": "def one():\n    stop()\n" });
  const faults = [
    { line: "stop()", priority: "minor", message: "When it runs, it stops." },
    { line: "check()", message: "When it runs, nothing is checked." },
  ];
  expect(plain(await reviewWith(scriptedModel(faults), edit, { standing: "blocks" }))).toMatch(
    /^✖ blocks {2}a\.py:2 \(removed line\).*- 2 │ {5}check\(\).*● advice.*> 2 │ {5}stop\(\).*review dismiss ID\n$/s,
  );
});

test("skipped files are counted in the one line, and named on request", async () => {
  const report = await reviewWith(scriptedModel(), memoryChange({}, { "notes.md": "Text\n" }));
  expect(plain(report)).toBe("review: nothing to review · 1 file skipped (see --all)\n");
  expect(plain(report, true)).toContain("Skipped:\n  notes.md  prose\n");
});

test("what was withheld is counted, and shown only on request", async () => {
  const report = await reviewWith(scriptedModel([{ ...FAULT, upheld: false }]), change());
  expect(plain(report)).toBe("review: passed · 1 unit · 1 withheld (see --all) · scripted · 1.2 s\n");
  expect(plain(report, true)).toContain(`${FAULT.message}\n  because the verifier did not uphold it`);
});

test("with the questions off, the report says what was not checked", async () => {
  const options = { checks: CHECKS, standing: "off", standings: { "correctness/stale-caller": "blocks" } };
  const covered = plain(await reviewWith(scriptedModel(), change(), options));
  expect(covered).toBe(
    "review: passed · pattern checks only (for a full review: review setup --model qwen3-4b) · 1 unit · scripted · 1.2 s\n",
  );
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
