import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { CHECKS } from "../../src/checks/registry.js";
import { UnitTooLargeError } from "../../src/domain/errors.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { verifierGrammar } from "../../src/prompts/verifier.js";
import { planUnits } from "../../src/units/plan.js";
import { QUESTIONS, reviewWith } from "../support/pass.js";
import { scriptedModel } from "../support/scripted-model.js";

const TWO_FUNCTIONS = { "a.py": "def one():\n    return 1 / 0\n\n\ndef two():\n    return 2\n" };
const change = () => memoryChange({}, TWO_FUNCTIONS);
const FAULT = { line: "1 / 0", message: "When it runs, it divides by zero." };
const isSecond = (unit) => unit.includes("in two:");

test("each unit is read once, and the four rubrics are asked in turn", async () => {
  const model = scriptedModel();
  const report = await reviewWith(model, change());
  const rubrics = model.asks.map(({ question }) => /new (\w+) fault/.exec(question)[1]);
  expect(model.units).toHaveLength(2);
  expect(rubrics).toEqual([1, 2].flatMap(() => ["correctness", "architecture", "simplicity", "efficiency"]));
  expect(report).toMatchObject({ status: "passed", stats: { units: 2, tokensWritten: 0 } });
});

test("the verifier gets the claim but not the finder's line, and may pick an unchanged line or none", async () => {
  const model = scriptedModel([FAULT]);
  await reviewWith(model, change());
  expect(model.asks.find((ask) => ask.answerStart).question).toBe(
    `Verify this claim, which is unproven: ${FAULT.message}`,
  );

  const edit = memoryChange({ "a.py": 'def f():\n    return "a"\n' }, { "a.py": 'def f():\n    return "\\n"\n' });
  const { units } = await planUnits(edit, [], new AbortController().signal);
  expect(verifierGrammar(units[0]).split("\n")).toEqual([
    'root ::= " " ("none" | quote "\\nProven: " ("yes" | "no"))',
    String.raw`quote ::= "def f():" | "return \"a\"" | "return \"\\n\""`,
  ]);
});

test("when time runs out, findings so far are kept and the rest is listed", async () => {
  const onAsk = ({ unit, signal }) => isSecond(unit) && setTimeout(60_000, null, { signal }).catch(() => {});
  const report = await reviewWith(scriptedModel([FAULT], { onAsk }), change(), { budgetMs: 4000 });
  expect(report).toMatchObject({
    status: "incomplete",
    findings: [{ line: 2 }],
    notReviewed: [{ path: "a.py", line: 5, endLine: 6, reason: "the time budget ran out" }],
  });
});

test("with no time at all, every file is listed", async () => {
  const report = await reviewWith(scriptedModel(), change(), { budgetMs: 0 });
  expect(report).toMatchObject({ status: "incomplete", notReviewed: [{ path: "a.py", line: 1, endLine: 6 }] });
});

test("a unit that overflows the context is listed and the others go on", async () => {
  const onAsk = ({ unit }) => isSecond(unit) || Promise.reject(new UnitTooLargeError("too many tokens"));
  const model = scriptedModel([], { onAsk });
  expect(await reviewWith(model, change())).toMatchObject({ status: "incomplete", notReviewed: [{ line: 1 }] });
  expect(model.units).toHaveLength(1);
});

test("a model that fails is an error, never a pass", async () => {
  const model = scriptedModel([], { onAsk: () => Promise.reject(new Error("out of memory")) });
  await expect(reviewWith(model, change())).rejects.toThrow("out of memory");
});

test("without an active correctness check, nothing counts as reviewed", async () => {
  const model = scriptedModel([FAULT]);
  const report = await reviewWith(model, change(), { standings: { "correctness/question": "off" } });
  expect(report).toMatchObject({ status: "incomplete", findings: [], withheld: [] });
  expect(report.notReviewed).toHaveLength(2);
});

test("`all` runs a check that is off, and withholds what it finds", async () => {
  const report = await reviewWith(scriptedModel([FAULT]), change(), { standing: "off", all: true });
  expect(report).toMatchObject({ findings: [], withheld: [{ reason: "its check is off" }] });
});

test("the syntax side of every change runs before the model's side of any", async () => {
  const order = [];
  const lead = {
    id: "correctness/lead",
    rubric: "correctness",
    languages: null,
    inspect: async () => order.push("syntax") && [],
  };
  const model = scriptedModel([], { onAsk: () => order.push("model") });
  await reviewWith(model, [change(), change()], { checks: [lead, QUESTIONS[0]] });
  expect(order).toEqual([...Array(4).fill("syntax"), ...Array(4).fill("model")]);
});

test.for([
  ["an edited source file", "a.go", "passed"],
  ["an edited test", "a_test.go", "incomplete"],
  ["a deleted file", "a.go", "incomplete", null],
])(
  "with the leads alone, %s in Go counts as reviewed only if they read it",
  async ([, path, status, after = "package a\n\nvar n = 2\n"]) => {
    const edit = () => memoryChange({ [path]: "package a\n\nvar n = 1\n" }, { [path]: after });
    const leads = CHECKS.filter((check) => !QUESTIONS.includes(check));
    expect((await reviewWith(scriptedModel(), edit(), { checks: leads })).status).toBe(status);
    expect((await reviewWith(scriptedModel(), edit(), { checks: CHECKS })).status).toBe("passed");
  },
);
