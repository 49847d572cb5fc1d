import { describe, expect, test } from "vitest";
import { memoryChange } from "../../src/exam/memory-change.js";
import { reviewWith } from "../support/pass.js";
import { scriptedModel } from "../support/scripted-model.js";

const BEFORE = `export function total(items) {
  if (!items) return 0;
  let sum = 0;
  for (const item of items) sum += item.price;
  return sum;
}
`;
const AFTER = BEFORE.replace("  if (!items) return 0;\n", "")
  .replace("sum += item.price", "sum -= item.price")
  .replace("return sum", "return Math.round(sum)");
const OTHER_FILES = { "src/money.js": "export const sumPrices = (items) => items;\n" };
const change = () => memoryChange({ "src/cart.js": BEFORE, ...OTHER_FILES }, { "src/cart.js": AFTER });
const FAULT = { line: "sum -= item.price", message: "When `items` has any entry, `sum` goes negative." };
const reviewOf = (faults, options = { standing: "blocks" }) => reviewWith(scriptedModel(faults), change(), options);

test("a verified claim from a check that may block stops the change", async () => {
  const report = await reviewOf([FAULT]);
  expect(report.status).toBe("blocked");
  expect(report.findings).toEqual([
    {
      id: expect.stringMatching(/^[0-9a-f]{10}$/),
      rubric: "correctness",
      check: "correctness/question",
      priority: "important",
      blocking: true,
      path: "src/cart.js",
      side: "new",
      line: 3,
      endLine: 3,
      quote: "for (const item of items) sum -= item.price;",
      frame: expect.arrayContaining([{ line: 3, text: expect.stringContaining("sum -= item.price") }]),
      messages: [FAULT.message],
      evidence: [],
      verifiedBy: "model",
      suggestion: null,
    },
  ]);
});

test.each(["advises", "unmeasured"])("the same claim only advises from a check that %s", async (standing) => {
  expect(await reviewOf([FAULT], { standing })).toMatchObject({ status: "passed", findings: [{ blocking: false }] });
});

test("a minor claim never blocks", async () => {
  expect((await reviewOf([{ ...FAULT, priority: "minor" }])).status).toBe("passed");
});

test("a removed line can be a finding", async () => {
  const report = await reviewOf([{ line: "if (!items)", message: "When `items` is null, the loop throws." }]);
  expect(report.findings).toMatchObject([{ side: "old", line: 2, quote: "if (!items) return 0;", blocking: true }]);
});

test("a finding keeps its id when lines shift and the wording changes", async () => {
  const shift = (text) => `const first = 1;\n\n${text}`;
  const moved = memoryChange({ "src/cart.js": shift(BEFORE) }, { "src/cart.js": shift(AFTER) });
  const { findings } = await reviewWith(
    scriptedModel([{ ...FAULT, message: "When it runs, the sign is wrong." }]),
    moved,
  );
  expect(findings).toMatchObject([{ line: 5, id: (await reviewOf([FAULT])).findings[0].id }]);
});

describe("hedges", () => {
  const priorityOf = async (message, extraHedges = []) => {
    const { findings } = await reviewOf([{ ...FAULT, priority: "critical", message }], {
      standing: "blocks",
      extraHedges,
    });
    return [findings[0].priority, findings[0].blocking];
  };

  test.each([
    "When it runs, the total may be wrong.",
    "When it runs, the total is Likely wrong.",
    "When it runs, it is unclear what happens.",
    "When `items` is long, it could overflow `sum`.",
    "When it runs, the total is wrong, possibly.",
  ])("demote %s", async (message) => {
    expect(await priorityOf(message)).toEqual(["minor", false]);
  });

  test.each([
    "When `sum may` is read, it is wrong.",
    "When the mayor pays, the total is impossible.",
    'When it prints "could not add", the total is wrong.',
    "When item.may is set, the total is wrong.",
  ])("leave %s", async (message) => {
    expect(await priorityOf(message)).toEqual(["critical", true]);
  });

  test("leave a name that starts with one", async () => {
    const written = { "a.js": "maybeRetry(1);\n" };
    const model = scriptedModel([{ line: "maybeRetry", message: "When maybeRetry fails, nothing waits." }]);
    expect((await reviewWith(model, memoryChange({}, written), { standing: "blocks" })).status).toBe("blocked");
  });

  test("take a team's own words as plain text", async () => {
    expect(await priorityOf("When it runs, it is wrong (I guess).", ["(i guess)"])).toEqual(["minor", false]);
  });
});

describe("clustering", () => {
  const sibling = {
    ...FAULT,
    rubric: "simplicity",
    priority: "minor",
    message: "When it sums, it repeats `sumPrices`.",
  };

  test("keeps every distinct phrasing of a line, led by the most severe", async () => {
    const { findings } = await reviewOf([sibling, FAULT, { ...FAULT, rubric: "efficiency" }]);
    expect(findings).toMatchObject([
      { rubric: "correctness", blocking: true, messages: [FAULT.message, sibling.message] },
    ]);
  });

  test("does not let a hedged claim block through another's priority", async () => {
    const hedged = { ...FAULT, message: "When it runs, it might be wrong." };
    const options = { standings: { "correctness/question": "blocks" } };
    const report = await reviewOf([hedged, { ...sibling, priority: "critical" }], options);
    expect(report).toMatchObject({ status: "passed", findings: [{ priority: "critical", blocking: false }] });
  });
});

describe("a claim is withheld", () => {
  test.each([
    [{ quote: null }, "the verifier found no line at fault"],
    [{ quote: "sum *= item.tax;" }, "the verifier's quote is not in the file"],
    [{ quote: "let sum = 0;" }, "the verifier quoted a line that did not change"],
    [{ quote: "return Math.round(sum);" }, "the verifier quoted a different line"],
    [{ upheld: false }, "the verifier did not uphold it"],
    [{ label: 99 }, "it is not on a line that this change added or removed"],
    [{ message: "When `applyTax` runs, it fails." }, "it names code that does not exist: applyTax"],
  ])("%j: %s", async (answer, reason) => {
    const report = await reviewOf([{ ...FAULT, ...answer }]);
    expect(report).toMatchObject({ status: "passed", findings: [], withheld: [{ reason, blocking: false }] });
  });

  test("but not when the verifier quotes a line close by that the claim cites", async () => {
    const answer = { message: "When `Math.round(sum)` runs, it is negative.", quote: "return Math.round(sum);" };
    expect(await reviewOf([{ ...FAULT, ...answer }])).toMatchObject({ status: "blocked", findings: [{ line: 3 }] });
  });

  test.each([
    "When it returns, `handle.close()` is never called.",
    "When it runs on macOS, no `try`/`finally` guards the `Set`.",
  ])("but not for %s", async (message) => {
    expect((await reviewOf([{ ...FAULT, message }])).status).toBe("blocked");
  });

  test("but not for naming code in another file, a built-in error or what is missing", async () => {
    const message = "When `sumPrices` gives `null`, it runs without `checkItems` and throws a `TypeError`.";
    expect((await reviewOf([{ ...FAULT, message }])).status).toBe("blocked");
  });
});

test("an unmeasured check shows at most three findings", async () => {
  const names = ["a", "b", "c", "d", "e"];
  const written = { "a.js": names.map((name) => `function ${name}() { return ${name}(); }\n`).join("") };
  const model = scriptedModel(
    names.map((name) => ({ line: `return ${name}(`, message: `When ${name} runs, it recurses.` })),
  );
  const { findings, withheld } = await reviewWith(model, memoryChange({}, written), { standing: "unmeasured" });
  expect([findings.length, withheld.length]).toEqual([3, 2]);
});

test("replies outside the grammar give no finding and no crash", async () => {
  for (const reply of ["", "\u0000", "1 urgent When x.", "-1 minor", "1 important ", "none\nProven: yes"]) {
    const model = { ...scriptedModel(), read: () => ({ choose: async () => [1, 0], write: async () => reply }) };
    expect((await reviewWith(model, change())).findings).toEqual([]);
  }
});
