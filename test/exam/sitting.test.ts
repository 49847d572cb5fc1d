import { join } from "node:path";
import { expect, test } from "vitest";
import { Attempts } from "../../src/exam/attempt.js";
import { builtInCases } from "../../src/exam/cases/load.js";
import { writtenCases } from "../../src/exam/cases/written.js";
import { examToHtml } from "../../src/exam/report/page.js";
import { examToText } from "../../src/exam/report/text.js";
import { examine } from "../../src/exam/run.js";
import { QUESTIONS } from "../support/pass.js";
import { scratchFolder } from "../support/scratch.js";
import { scriptedModel } from "../support/scripted-model.js";
import { echo, perfect } from "./contenders.js";

const run = (models, home, request = {}) =>
  examine(models, { home, scorecardFolder: join(home, "scorecards"), ...request });

const SUMMARY = "The divisor is zero, so the result is infinite.";
const RIGHT = "When it runs, the divisor is zero.";

/** A faulty case for each name, whose line is `return NAME / 0;`, and one clean case. */
function divisions(names) {
  const common = { split: "report", mustBlock: [], before: {} };
  const faulty = names.map((name) => ({
    ...common,
    id: name,
    defects: [{ path: "a.js", lines: [2, 2], rubric: "correctness", summary: SUMMARY, keywords: [] }],
    after: { "a.js": `function f(${name}) {\n  return ${name} / 0;\n}\n` },
  }));
  const clean = { ...common, id: "clean", defects: [], after: { "a.js": 'function f() {\n  return "<script>";\n}\n' } };
  return writtenCases([...faulty, clean], "test");
}

const MIXED = [
  { line: "plain /", message: RIGHT },
  { line: "hedged /", message: "When it runs, the divisor may be zero." },
  { line: "doubted /", message: RIGHT, upheld: false },
  { line: "invented /", message: "When `noSuchThing` runs, the divisor is zero." },
];
const NAMES = ["plain", "hedged", "doubted", "invented", "unseen"];

test("true findings lost to each stage are counted", async () => {
  const { result } = await run([scriptedModel(MIXED)], scratchFolder(), { cases: divisions(NAMES) });
  expect(result.models[0].checks.find(({ id }) => id === "correctness/question").written).toMatchObject({
    recall: { count: 2, of: 5 },
    faultyBlocked: { count: 1, of: 5 },
    demotedByHedges: 1,
    lostToVerifier: 1,
    lostToGrounding: 1,
    cleanRemarked: { count: 0, of: 1 },
  });
});

test("the ablation shows what each stage takes away", async () => {
  const { result } = await run([scriptedModel(MIXED)], scratchFolder(), { cases: divisions(NAMES), ablate: true });
  expect(
    result.models[0].stages.map(({ name, recall, faultyBlocked }) => [name, recall.count, faultyBlocked.count]),
  ).toEqual([
    ["plain prompt", 0, 0],
    ["rubrics and context", 4, 4],
    ["+ grounding", 3, 3],
    ["+ verifier", 2, 2],
    ["+ hedge demotion", 2, 1],
    ["+ fitted thresholds", 2, 1],
    ["+ leads", 2, 1],
    ["+ standing", 2, 0],
    ["leads, changed files only", 0, 0],
    ["+ repository look-up", 0, 0],
    ["+ second witness", 0, 0],
  ]);
});

test("the ablation shows what the leads owe to look-up and to their witness", async () => {
  const cases = builtInCases().filter(({ id }) => ["py-tides-units-bad", "java-rain-total-bad"].includes(id));
  const { result } = await run([scriptedModel([], { gain: () => -9 })], scratchFolder(), { cases, ablate: true });
  expect(result.models[0].stages.slice(-3).map(({ recall }) => recall.count)).toEqual([1, 2, 1]);
});

test("an interrupted exam resumes, and a finished one replays without the model", async () => {
  const home = scratchFolder();
  const whole = perfect();
  const { result } = await run([whole], scratchFolder(), { limit: 20 });

  await new Promise((interrupted) => {
    let asks = 0;
    const hangAfterFifty = () => ++asks > 50 && new Promise(() => interrupted());
    run([perfect({ onAsk: hangAfterFifty })], home, { limit: 20 });
  });
  const [resumed, replayed] = [perfect(), perfect()];
  expect((await run([resumed], home, { limit: 20 })).result.models).toEqual(result.models);
  expect(resumed.asks.length).toBe(whole.asks.length - 50);
  expect((await run([replayed], home, { limit: 20 })).result.models).toEqual(result.models);
  expect(replayed.asks).toEqual([]);
});

test("findings are written only above the threshold, and only a changed check is run again", async () => {
  const [folder, [examCase]] = [scratchFolder(), divisions(["plain"]).filter(({ id }) => id === "plain")];
  const questions = QUESTIONS;
  const asked = async (checks, threshold) => {
    const model = scriptedModel([{ ...MIXED[0], score: 0.7 }]);
    await new Attempts(model, folder, "cpu").of(examCase, new Map(checks.map((check) => [check, threshold])), Infinity);
    return model.asks.map(({ question }) => question.split(" ").slice(0, 7).join(" "));
  };
  expect(await asked(questions, 0.8)).toHaveLength(4);
  expect(await asked(questions, 0.75)).toEqual([]);
  expect(await asked(questions, 0.6)).toContain("Report the worst correctness fault.");
  const edited = questions.with(3, { ...questions[3], sources: ["rubrics/efficiency.md"] });
  expect(await asked(edited, 0.6)).toEqual(["Any new efficiency fault?"]);
});

test("a bake-off compares models fault by fault", async () => {
  const { result } = await run([perfect(), echo()], scratchFolder());
  expect(result.comparisons).toMatchObject([{ first: "perfect", second: "echo", faultsFound: { onlySecond: 0 } }]);
  expect(result.comparisons[0].faultsFound.p).toBeLessThan(0.001);
  expect(examToText(result)).toMatch(/perfect against echo, where they differ: faults found \d\d to 0/);
});

test("the page shows each miss and false alarm beside its diff, all as text", async () => {
  const model = scriptedModel([{ line: "<script>", message: "When <img src=x> loads, it fails." }]);
  const page = await examToHtml(await run([model], scratchFolder(), { cases: divisions(["unseen"]) }));
  expect(page).toMatch(/<h4>unseen<\/h4>.*The divisor is zero.*class="added marked"><i>2<\/i>\+ +return unseen \/ 0;/s);
  expect(page).toContain("When &#60;img src=x&#62; loads");
  expect(page).toContain("<circle");
  expect(page).not.toMatch(/<script|<img|https?:/);
});
