import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKS } from "../../src/checks/registry.js";
import { staleCaller } from "../../src/checks/stale-caller/check.js";
import type { Change, Tree } from "../../src/domain/change.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { reviewWith } from "../support/pass.js";
import { assertionsOn } from "./inspect.js";

const NO_MODEL = { identity: null, usage: () => ({ unitsRead: 0, tokensRead: 0, tokensWritten: 0 }) };
const PRICE = "def price(item):\n    return item\n";
const TAXED = "def price(item, tax):\n    return item + tax\n";
const CALLER = "from cart import price\nif True:\n    price(1)\n";

function callers(amount: number): Record<string, string> {
  return Object.fromEntries(Array.from({ length: amount }, (_, index) => [`a${index}.py`, CALLER]));
}

/** Records what is asked of the new tree. */
function watched(change: Change): { change: Change; calls: string[]; read: Set<string> } {
  const [calls, read] = [[] as string[], new Set<string>()];
  const after: Tree = {
    paths() {
      calls.push("paths");
      return change.after.paths();
    },
    search(words) {
      calls.push("search");
      return change.after.search(words);
    },
    read(paths) {
      for (const path of paths) read.add(path);
      return change.after.read(paths);
    },
  };
  return { change: { ...change, after }, calls, read };
}

test("it runs first, and blocks on evidence that is read again from the tree", async () => {
  expect(CHECKS[0]).toBe(staleCaller);
  const change = memoryChange({ "cart.py": PRICE, "a.py": CALLER }, { "cart.py": TAXED });
  const report = await reviewWith(NO_MODEL, change, { checks: [staleCaller], standing: "blocks" });
  expect(report.status).toBe("blocked");
  expect(report.findings).toMatchObject([
    {
      check: "correctness/stale-caller",
      path: "cart.py",
      side: "new",
      line: 1,
      quote: "def price(item, tax):",
      verifiedBy: "code",
      evidence: [{ path: "a.py", line: 3, quote: "price(1)" }],
    },
  ]);
});

test("a removal is placed on the old line, whatever the line endings", async () => {
  const before = { "cart.py": `\r\n# é😀\r\nA = 1\r\n${PRICE}`, "a.py": `\r\n# é😀\r\n${CALLER}` };
  expect(await assertionsOn(memoryChange(before, { "cart.py": "\r\n# é😀\r\nA = 1\r\n" }))).toMatchObject([
    { place: { side: "old", line: 4, quote: "def price(item):" }, evidence: [{ line: 3 }, { line: 5 }] },
  ]);
});

test("a definition that is split across units is reported once", async () => {
  const names = Array.from({ length: 400 }, (_, index) => `    a_rather_long_parameter_${index},\n`);
  const change = memoryChange(
    { "cart.py": "def price(\n    item,\n):\n    return item\n", "a.py": CALLER },
    { "cart.py": `def price(\n    item,\n${names.join("")}):\n    return item\n` },
  );
  expect(await assertionsOn(change)).toMatchObject([{ place: { side: "new", line: 3 } }]);
});

test("a file that was moved and edited is reported on its edit", async () => {
  const change = memoryChange(
    { "cart.py": PRICE, "a.py": CALLER },
    { "cart.py": null, "basket.py": `${PRICE}A = 1\n` },
  );
  change.files = [{ path: "basket.py", oldPath: "cart.py", status: "renamed", added: [3], removed: [] }];
  expect(await assertionsOn(change)).toMatchObject([
    { place: { line: 3 }, message: expect.stringContaining("cart.py was moved to basket.py, but a.py:1 still") },
  ]);
});

test("the evidence is cut, and the message gives the total", async () => {
  const [assertion] = await assertionsOn(memoryChange({ "cart.py": PRICE, ...callers(7) }, { "cart.py": TAXED }));
  expect(assertion?.evidence).toHaveLength(5);
  expect(assertion?.message).toMatch(/\(7 stale uses in all\)\.$/);
});

test("an edit inside a body looks at no other file", async () => {
  const written = { "cart.py": PRICE.replace("return item", "return 0") };
  const { change, calls, read } = watched(memoryChange({ "cart.py": PRICE, "a.py": CALLER }, written));
  expect(await assertionsOn(change)).toEqual([]);
  expect([calls, [...read]]).toEqual([[], ["cart.py"]]);
});

test("thousands of callers cost one search and a bounded number of reads", async () => {
  const { change, calls, read } = watched(memoryChange({ "cart.py": PRICE, ...callers(2000) }, { "cart.py": TAXED }));
  expect(await assertionsOn(change)).toHaveLength(1);
  expect(calls.filter((call) => call === "search")).toHaveLength(1);
  expect(read.size).toBe(500);
});

test("cycles of imports and of classes come to an end", async () => {
  const before = {
    "a.ts":
      'export * from "./b";\nexport function f() {}\nexport class A extends B { m() {} n() { this.m(); } }\nclass B extends A {}\n',
    "b.ts": 'export * from "./a";',
    "c.ts": 'import { f } from "./b";',
  };
  const after = before["a.ts"].replace("function f", "function g").replace("m() {}", "");
  expect(await assertionsOn(memoryChange(before, { "a.ts": after }))).toEqual([]);
});

test("its sources name every folder that it is made of", () => {
  const folders = staleCaller.sources.flatMap((source) =>
    readdirSync(source, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `${source}/${name}`),
  );
  expect(staleCaller.sources).toEqual(expect.arrayContaining(folders));
});

test("a file that only moved is blocked for the importer it left behind", async () => {
  const change = memoryChange({ "cart.py": PRICE, "a.py": CALLER }, { "cart.py": null, "basket.py": PRICE });
  change.files = [{ path: "basket.py", oldPath: "cart.py", status: "renamed", added: [], removed: [] }];
  const report = await reviewWith(NO_MODEL, change, { checks: CHECKS, standing: "blocks" });
  expect(report).toMatchObject({
    status: "blocked",
    findings: [{ side: "old", evidence: [{ path: "a.py", line: 1 }, { line: 3 }] }],
  });
});

test("when there are too many callers to check, a quiet result is not a pass", async () => {
  const change = memoryChange({ "cart.py": TAXED, ...callers(200) }, { "cart.py": PRICE });
  const report = await reviewWith(NO_MODEL, change, { checks: [staleCaller] });
  expect(report).toMatchObject({ status: "incomplete", notReviewed: [{ path: "cart.py" }] });
});

test("the search stops when time is up", async () => {
  const change = memoryChange({ "cart.py": PRICE, "a.py": CALLER }, { "cart.py": TAXED });
  const signal = AbortSignal.abort();
  await expect(staleCaller.inspect(undefined, change, signal)).rejects.toBe(signal.reason);
});
