import { expect, test as plainTest } from "vitest";
import { policyFrom } from "../../src/config/policy.js";
import { configSchema } from "../../src/config/schema.js";
import { policyOf } from "../../src/domain/policy.js";
import { faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { found, reviewIn, script } from "../team/in-process.js";

const ID = "correctness/question";
const here = (settings) => ({ overrides: [{ paths: ["src/"], ...settings }] });

plainTest.for([
  ["blocks", { advise: ["correctness"] }, "advises"],
  ["off", { advise: ["correctness"] }, "off"],
  ["blocks", { off: ["correctness"], block: [ID] }, "blocks"],
  ["blocks", { off: [ID], block: [ID] }, "off"],
  ["off", { block: [ID], ...here({ advise: ["correctness"] }) }, "advises"],
  ["advises", { off: [ID], ...here({ block: ["correctness"] }) }, "blocks"],
  ["advises", { rubrics: ["simplicity"], ...here({ rubrics: ["correctness"] }) }, "advises"],
  ["advises", { block: [ID], ...here({ rubrics: ["simplicity"] }) }, "off"],
  ["advises", { overrides: [{ paths: ["lib/"], off: [ID] }] }, "advises"],
  [
    "advises",
    {
      overrides: [
        { paths: ["src/"], off: [ID] },
        { paths: ["*.js"], block: [ID] },
      ],
    },
    "blocks",
  ],
])("a check that has earned %s, under %j, is %s in src/", ([standing, settings, expected]) => {
  const checks = [{ id: ID, rubric: "correctness", languages: null }];
  const policy = policyFrom(configSchema([ID]).parse(settings), checks, () => ({ standing, threshold: 0.5 }));
  expect(policyOf(policy, ID, "src/a.js").standing).toBe(expected);
});

test("overrides decide file by file what blocks, what is asked and what counts as reviewed", async ({ repo }) => {
  const model = script();
  const overrides = [
    { paths: ["scripts/"], advise: ["correctness"] },
    { paths: ["old/"], off: ["correctness", "architecture", "simplicity", "efficiency"] },
  ];
  repo.configure({ overrides }).stage({ "c.js": faulty("c"), "scripts/d.js": faulty("d"), "old/e.js": faulty("e") });
  const report = await reviewIn(repo);
  expect(found(report)).toEqual([`c.js ${ID} blocks`, `scripts/d.js ${ID}`]);
  expect(model.units.join()).not.toContain("Change to old/e.js");
  expect(report.notReviewed.map(({ path }) => path)).toEqual(["old/e.js"]);
  expect(report.stats.cachedUnits).toBe(0);
});
