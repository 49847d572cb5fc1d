import { describe, expect, test } from "vitest";
import { judgeControls } from "../../src/lab/grades/controls.js";
import { differenceOf } from "../../src/lab/grades/difference.js";
import { MECHANICAL_JUDGE } from "../../src/lab/grades/judge.js";
import { modelJudge } from "../../src/lab/grades/model-judge.js";
import { DEFAULT_POLICY } from "../../src/lab/grades/policy.js";
import { qualify } from "../../src/lab/grades/qualify.js";
import { rewardOf } from "../../src/lab/grades/reward.js";
import { onProgress } from "./support.js";

const fault = (id, line, summary, rejected, accepted) => ({
  id,
  places: [{ path: "a.js", lines: [line, line], quote: rejected }],
  summary,
  keywords: [],
  rejected: [rejected],
  accepted: [accepted],
});
const REFERENCE = {
  faults: [
    fault(
      "sign",
      10,
      "the levy is deducted instead of charged, on every order that has one. Customers saw odd invoices.",
      "return price - tax;",
      "return price + tax;",
    ),
    fault("bound", 20, "the last row is skipped", "end = size - 2;", "end = size - 1;"),
    fault("guard", 30, "a guest can open the admin page", "if (user && on) {", "if (user && on && user.admin) {"),
  ],
  removed: ["wait(500);"],
};
const remark = (line, message, suggestion = null) => {
  const quote = REFERENCE.faults.find(({ places }) => places[0].lines[0] === line)?.rejected[0] ?? "wait(delay);";
  return {
    path: "a.js",
    side: "new",
    line,
    quote,
    symbol: "",
    messages: [message],
    evidence: [],
    suggestion,
    spot: { line, around: quote },
  };
};
const RIGHT = "The levy is deducted here.";

async function rewardFor(remarks, reference = REFERENCE, ending = remarks.length > 0 ? "non-empty" : "empty") {
  const verdicts = await Promise.all(remarks.map((one) => MECHANICAL_JUDGE.verdictOn(one, reference)));
  return rewardOf(
    DEFAULT_POLICY,
    reference.faults.map(({ id }) => id),
    ending,
    verdicts,
  );
}

describe("the default policy", () => {
  test.for([
    ["one correct diagnosis", [remark(10, RIGHT)], 1 / 3],
    ["with the accepted remedy", [remark(10, RIGHT, "  return price + tax")], 1 / 3],
    ["with an inadequate remedy", [remark(10, RIGHT, "return price * tax;")], 1 / 6],
    ["an empty review", [], 0],
    ["advice against the accepted behaviour", [remark(30, "Drop the switch.", "if (user) {")], -1 / 3],
    ["a right diagnosis with that advice", [remark(30, "A guest can open the page.", "if (user) {")], -1 / 3],
    ["advice to undo what the team kept", [remark(50, "Use a constant.", "wait(500);")], -1 / 3],
    ["the same diagnosis twice", [remark(10, RIGHT), remark(11, RIGHT)], 1 / 3],
    ["two diagnoses", [remark(10, RIGHT), remark(20, "The last row is never read.")], 2 / 3],
    ["the right reason in another place", [remark(40, RIGHT)], 0],
    ["words from late in the fix's message", [remark(10, "Customers dislike invoices.")], 0],
    ["the right place for another reason", [remark(10, "This can overflow.")], 0],
  ])("of three faults: %s", async ([, remarks, reward]) => {
    expect(await rewardFor(remarks)).toBeCloseTo(reward, 10);
  });

  test("on a clean control, a finding costs, and silence counts only after a whole review", async () => {
    const clean = { faults: [], removed: [] };
    const silences = await Promise.all(["empty", "incomplete", "failed"].map((ending) => rewardFor([], clean, ending)));
    expect(silences).toEqual([0, null, null]);
    expect(await rewardFor([remark(1, RIGHT)], clean, "incomplete")).toBe(-0.25);
  });
});

describe("qualifying a judge", () => {
  const labels = (amount, message, label) =>
    Array.from({ length: amount }, () => ({ remark: remark(10, message), reference: REFERENCE, fault: label }));
  const agreeable = [...labels(10, RIGHT, "sign"), ...labels(10, "This can overflow.", "none")];
  const failedBy = async (judge, labelled) => {
    const { qualified, tests } = await qualify(judge, labelled, onProgress);
    const failed = tests.filter(({ passed }) => !passed).map(({ name }) => name);
    expect(qualified).toBe(failed.length === 0);
    return failed;
  };
  const judgeWho = (says) =>
    modelJudge({
      identity: { name: "scripted", sha256: "0" },
      read: (_, text) => ({ choose: async ({ question }) => (says(question, text) ? [0.9, 0.1] : [0.1, 0.9]) }),
    });

  test("written controls alone are not enough, nor are labels that it disagrees with", async () => {
    expect(await failedBy(MECHANICAL_JUDGE, [])).toEqual([
      "saved findings labelled right",
      "saved findings labelled wrong",
    ]);
    expect(await failedBy(MECHANICAL_JUDGE, agreeable)).toEqual([]);
    expect(await failedBy(MECHANICAL_JUDGE, [...agreeable, ...labels(5, "Customers pay too little.", "sign")])).toEqual(
      ["saved findings labelled right"],
    );
  });

  test("a model qualifies by being right, and not by saying no or by following the order of the prompt", async () => {
    const kindIn = (text) => {
      if (text.includes(RIGHT)) return "diagnosis";
      const shown = ({ remark }) =>
        text.includes(remark.messages[0]) &&
        (!remark.suggestion || text.includes(`Suggested code: ${remark.suggestion}`));
      return judgeControls().findLast(shown)?.kind ?? "wrong";
    };
    const knowing = (question, text) => {
      const kinds = question.includes("opposite")
        ? ["opposing"]
        : question.includes("repair")
          ? ["diagnosis"]
          : ["diagnosis", "inadequate"];
      return kinds.includes(kindIn(text));
    };
    expect(await failedBy(judgeWho(knowing), agreeable)).toEqual([]);
    expect(
      await failedBy(
        judgeWho(() => false),
        agreeable,
      ),
    ).toEqual(["written controls", "saved findings labelled right"]);
    const swayed = judgeWho((question, text) => text.startsWith("Record") && knowing(question, text));
    expect(await failedBy(swayed, agreeable)).toEqual(["repeats, asked in another order"]);
  });
});

test("a paired interval is Agresti and Min's on proportions, and is never a point", () => {
  const pairs = (amount, pair) => Array(amount).fill(pair);
  const { mean, low, high } = differenceOf([...pairs(16, [0, 1]), ...pairs(8, [1, 0]), ...pairs(62, [1, 1])]);
  // Half a pair is added to each cell of the table.
  const [wins, losses, size] = [16.5, 8.5, 88];
  const spread = (1.959964 * Math.sqrt(wins + losses - (wins - losses) ** 2 / size)) / size;
  expect([mean, low, high]).toEqual([8 / 86, expect.closeTo(8 / 88 - spread, 8), expect.closeTo(8 / 88 + spread, 8)]);
  expect(differenceOf(pairs(3, [1, 0]), 1).low).toBe(-1);
  expect(differenceOf(pairs(5, [0, 0])).high).toBeCloseTo(0.28, 2);
});
