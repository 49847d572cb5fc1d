import { expect, test } from "vitest";
import { CHECKS } from "../../src/checks/registry.js";
import { isQuestion } from "../../src/domain/check.js";
import { builtInCases } from "../../src/exam/cases/load.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { reviewWith } from "../support/pass.js";
import { scriptedModel } from "../support/scripted-model.js";

const LEADS = { checks: CHECKS.filter((check) => !isQuestion(check)), standing: "blocks" };
const sum = (sign) =>
  `function sum(xs) {\n  let n = 0;\n  for (let i = 0; i ${sign} xs.length; i++) {\n    n += xs[i];\n  }\n  return n;\n}\n`;
const adding = (text) => memoryChange({}, { "a.js": text });

test("the model reads the unit once, weighs each rewrite in place, and its choice is the suggestion", async () => {
  const rewritten = [];
  const model = scriptedModel([], {
    gain({ fromEnd, length, replacement }, unit) {
      const start = unit.length - fromEnd;
      rewritten.push(unit.slice(0, start) + replacement + unit.slice(start + length));
      return replacement.includes("i < xs") ? 9 : 0;
    },
  });
  const { status, findings } = await reviewWith(model, adding(sum("<=")), LEADS);
  const [unit, ...others] = model.units;
  expect(others).toEqual([]);
  expect(rewritten).toEqual([unit.replace("<=", "<"), unit.replace("xs[i]", "xs[i - 1]")]);
  expect(status).toBe("blocked");
  expect(findings).toMatchObject([{ line: 3, suggestion: "  for (let i = 0; i < xs.length; i++) {" }]);
});

test("a model that prefers the line as it is overrules the syntax", async () => {
  const report = await reviewWith(scriptedModel([], { gain: () => -9 }), adding(sum("<=")), LEADS);
  expect(report).toMatchObject({ status: "passed", findings: [] });
});

test("the model is not asked where the syntax suspects nothing", async () => {
  const model = scriptedModel();
  expect((await reviewWith(model, adding(sum("<")), LEADS)).status).toBe("passed");
  expect(model.asks).toEqual([]);
});

test("code that does not parse is listed as not reviewed", async () => {
  const report = await reviewWith(scriptedModel(), adding("function f( { ) } ]\n"), LEADS);
  expect(report).toMatchObject({ status: "incomplete", notReviewed: [{ reason: "its syntax could not be read" }] });
});

test("even with a model that agrees to anything, no lead remarks on a clean case of the exam", async () => {
  const remarked = [];
  for (const { id, defects, open } of builtInCases()) {
    if (defects.length === 0 && (await reviewWith(scriptedModel(), await open(), LEADS)).findings.length > 0)
      remarked.push(id);
  }
  expect(remarked).toEqual([]);
});
