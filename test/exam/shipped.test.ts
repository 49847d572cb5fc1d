import { expect, test } from "vitest";
import { fingerprintOf } from "../../src/checks/fingerprint.js";
import { CHECKS } from "../../src/checks/registry.js";
import { builtInCases } from "../../src/exam/cases/load.js";
import { unpackGrades } from "../../src/exam/grade.js";
import { judgeAll, satWholeExam } from "../../src/exam/standing.js";
import { catalogueEntry } from "../../src/models/catalogue.js";
import { Scorecards, SHIPPED_SCORECARDS } from "../../src/store/scorecards.js";

const REMEDY = "The check or the cases changed since they were measured; run `npm run scorecards` (docs/quality.md).";

test.each(["smollm2-1.7b", "smollm2-135m"])("the shipped scorecard of %s measured today's checks and cases", (name) => {
  const [model, builtIn] = [catalogueEntry(name), builtInCases()];
  const scorecards = new Scorecards([SHIPPED_SCORECARDS]);
  const entries = new Map(CHECKS.map((check) => [check, scorecards.entry(check, model, fingerprintOf(check, model))]));
  const evidence = new Map([...entries].map(([check, entry]) => [check, unpackGrades(entry)]));
  const stale = [...evidence].filter(([, grades]) => !satWholeExam(grades, builtIn)).map(([{ id }]) => id);
  expect(stale, REMEDY).toEqual([]);
  for (const [check, judgement] of judgeAll(evidence, builtIn)) expect(entries.get(check)).toMatchObject(judgement);
});

test("a fingerprint follows the check's sources, and the model only if the check asks one", () => {
  const [one, other] = [{ sha256: "a" }, { sha256: "b" }];
  for (const check of CHECKS) {
    expect(fingerprintOf(check, one) === fingerprintOf(check, other)).toBe(!check.ask);
    expect(fingerprintOf({ ...check, sources: check.sources.slice(1) }, one)).not.toBe(fingerprintOf(check, one));
  }
});
