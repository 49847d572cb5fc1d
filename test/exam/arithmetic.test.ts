import { expect, test } from "vitest";
import { isHit } from "../../src/exam/match.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { spotKey, spotsOf } from "../../src/exam/spots.js";
import { areaUnderCurve, comparePaired, rate } from "../../src/exam/statistics.js";
import { fitThreshold } from "../../src/exam/threshold.js";

test.each([
  [0, 200, 0, 0.0189],
  [5, 10, 0.2365, 0.7635],
  [81, 263, 0.2552, 0.3663],
  [0, 0, 0, 1],
])("the Wilson interval of %i in %i", (count, of, low, high) => {
  expect(rate(count, of)).toEqual({ count, of, low, high });
});

test("AUC counts a tie as half", () => {
  expect(areaUnderCurve([0.9, 0.5], [0.5, 0.1])).toBe(0.875);
});

test("the paired test uses only the pairs that differ", () => {
  const pairs = [...Array(9).fill([true, false]), [false, true], ...Array(50).fill([true, true])];
  expect(comparePaired(pairs)).toEqual({ onlyFirst: 9, onlySecond: 1, p: expect.closeTo(22 / 1024, 10) });
});

test.each([
  ["a decisive model keeps its own yes", [0.99, 0.9], Array(10).fill(0.01), 0.5],
  ["a timid one gets a lower cut", [0.3, 0.4], Array(10).fill(0.1), 0.2],
  ["one that always says yes is never heard", [1, 1], Array(10).fill(1), 1],
  ["too few clean cases fit nothing", [0.3], [0.1], 0.5],
])("threshold: %s", (_, faulty, clean, threshold) => {
  expect(fitThreshold({ faulty, clean })).toBeCloseTo(threshold);
});

const DEFECT = {
  path: "a.js",
  lines: [10, 10],
  summary: "The handle is never closed, so it leaks.",
  keywords: ["openFile", "finally"],
};
const claim = (message, line = 10, side = "new") => ({
  path: "a.js",
  symbol: "load",
  place: { side, line, quote: "const handle = openFile(path);" },
  evidence: [],
  message,
});
const spotsFor = (said) => ({ [spotKey(said)]: { line: said.place.line, around: "if (closed) leak();" } });

test.each([
  [claim("When it returns, it never closes the file and a descriptor is leaked."), DEFECT, true],
  [claim("When it throws, no `finally` runs."), DEFECT, true],
  [claim("When `if (closed) leak();` runs."), DEFECT, false],
  [claim("When `openFile(path)` gives a handle, `load` is wrong."), DEFECT, false],
  [claim("When it throws, no `finally` runs.", 14), DEFECT, false],
  [claim("When it throws, no `finally` runs."), { ...DEFECT, mustName: "withFile" }, false],
  [claim("When it throws, no `finally` runs as in `withFile`."), { ...DEFECT, mustName: "withFile" }, true],
])("a hit needs the place and the reason: %#", (said, defect, hit) => {
  expect(isHit(said, defect, spotsFor(said))).toBe(hit);
});

test("a claim on a removed line is placed in the new text", async () => {
  const change = memoryChange({ "a.js": "a\nb\ngone\nc\n" }, { "a.js": "1\n2\n3\na\nb\nc\n" });
  expect(Object.values(await spotsOf([claim("", 3, "old")], change))).toMatchObject([{ line: 6 }]);
});
