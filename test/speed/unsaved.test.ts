import { existsSync } from "node:fs";
import { expect, vi } from "vitest";
import { readChanges } from "../../src/git/changes.js";
import { openRepository } from "../../src/git/repository.js";
import { reviewOnce } from "../../src/pass-cache.js";
import { languageOf } from "../../src/syntax/languages.js";
import { parseWithinLimits } from "../../src/syntax/parse.js";
import { edited } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { scriptedModel } from "../support/scripted-model.js";

/** Runs a pass whose one check does this, and says whether it was saved. */
async function isSavedAfter(repo, step) {
  const changes = await readChanges(await openRepository(repo.stage({ "a.js": edited("a") }).path), { kind: "staged" });
  const inspect = async (_, change) => {
    await step(change);
    return [];
  };
  const checks = [{ id: "correctness/lead", rubric: "correctness", languages: null, sources: [], inspect }];
  const reviewer = { model: scriptedModel(), checks, policy: { checks: {}, extraHedges: [] } };
  const report = await reviewOnce(repo.at(".git/passes"), changes, async () => reviewer, {});
  expect(report.status).toBe("passed");
  return existsSync(repo.at(".git/passes"));
}

test.for([true, false])(
  "a pass that searched the index is saved only if that kept still: %s",
  async (isStill, { repo }) => {
    const saved = await isSavedAfter(repo, async ({ after }) => {
      await after.paths();
      if (!isStill) repo.stage({ "late.js": "a();\n" });
      await after.search(["a"]);
    });
    expect(saved).toBe(isStill);
  },
);

test("a pass that went on without a file that was slow to parse is not saved", async ({ repo }) => {
  const saved = await isSavedAfter(repo, async () => {
    let now = performance.now();
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 60_000));
    expect(await parseWithinLimits(languageOf("b.js"), "slow();\n").finally(() => clock.mockRestore())).toBeUndefined();
  });
  expect(saved).toBe(false);
});
