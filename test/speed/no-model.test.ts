import { expect } from "vitest";
import { RUBRICS } from "../../src/domain/claim.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { review } from "../../src/review.js";
import { withAnswerCache } from "../../src/store/answer-cache.js";
import { QUESTIONS } from "../support/pass.js";
import { edited } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { scratchFolder } from "../support/scratch.js";
import { scriptedModel } from "../support/scripted-model.js";

/** Runs the program without the scripted model, and says which of the heavy libraries it imported. */
function imports(repo, ...args) {
  const { status, stderr } = repo.review(args, { env: { NODE_OPTIONS: "", NODE_DEBUG: "esm" } });
  const has = (library) => stderr.includes(`node_modules/${library}/`);
  return { status, engine: has("node-llama-cpp"), parser: has("web-tree-sitter") };
}

test("the engine is not even imported when there is nothing to ask, or all is cached", ({ repo }) => {
  expect(imports(repo, "--help")).toEqual({ status: 0, engine: false, parser: false });
  expect(imports(repo)).toEqual({ status: 0, engine: false, parser: false });

  repo.stage({ "a.js": edited("a") }).configure({ off: RUBRICS.map((rubric) => `${rubric}/question`) });
  expect(imports(repo)).toEqual({ status: 0, engine: false, parser: true });

  expect(repo.configure().report().units).toHaveLength(1);
  expect(imports(repo)).toEqual({ status: 0, engine: false, parser: false });
  expect(imports(repo, "--no-cache").engine).toBe(true);
});

test("the model starts to load before the syntax side runs, unless its answers are cached", async () => {
  const folder = scratchFolder();
  async function steps() {
    const seen = [];
    const scripted = scriptedModel();
    const read = (...call) => ({ ...scripted.read(...call), getReady: () => seen.push("load") });
    const inspect = async () => {
      seen.push("syntax");
      return [];
    };
    const checks = [{ id: "correctness/lead", rubric: "correctness", languages: null, inspect }, ...QUESTIONS];
    const model = withAnswerCache({ ...scripted, read }, folder, "cpu");
    const change = memoryChange({}, { "a.js": edited("a"), "b.js": edited("b") });
    await review([change], async () => ({ model, checks, policy: { checks: {}, extraHedges: [] } }));
    return seen;
  }
  expect(await steps()).toEqual(["load", "syntax", "syntax"]);
  expect(await steps()).toEqual(["syntax", "syntax"]);
});
