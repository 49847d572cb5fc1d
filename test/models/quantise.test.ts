import { expect, test } from "vitest";
import { fromHalf, toHalf } from "../../src/models/convert/half.js";
import { type Quantiser, quantiseQ4, quantiseQ8 } from "../../src/models/convert/quantise.js";

function block(quantise: Quantiser, bytes: number, leading: number[]): Buffer | undefined {
  const [weights, blocks] = [new Float32Array(32), Buffer.alloc(bytes)];
  weights.set(leading);
  return quantise(weights, blocks) ? blocks : undefined;
}

test("every finite half survives a round trip", () => {
  const finite = Array.from({ length: 1 << 16 }, (_, bits) => bits).filter((bits) => Number.isFinite(fromHalf(bits)));
  expect(finite).toHaveLength(63488);
  expect(finite.filter((bits) => toHalf(fromHalf(bits)) !== bits)).toEqual([]);
});

test.for([
  [1, 0x3c00],
  [-2, 0xc000],
  [1 + 2 ** -11, 0x3c00],
  [1 + 3 * 2 ** -11, 0x3c02],
  [65519, 0x7bff],
  [65520, 0x7c00],
  [2 ** -25, 0],
  [3 * 2 ** -25, 2],
] as const)("%d rounds to the half %i, ties to even", ([value, bits]) => {
  expect(toHalf(value)).toBe(bits);
});

test("Q4_0 scales by the first largest weight, with its sign, and clamps the other extreme", () => {
  // The scale is 8 / -8, so a weight w is stored as 8 - w.
  expect(block(quantiseQ4, 18, [8, -8, 1, -0.5])?.toString("hex")).toBe(`00bc808f8789${"88".repeat(12)}`);
});

test("Q8_0 rounds halves away from zero", () => {
  const bytes = block(quantiseQ8, 34, [-127, 2.5, -2.5, 0.49]);
  expect(bytes?.toString("hex")).toBe(`003c8103fd00${"00".repeat(28)}`);
});

test("a block of zeros has the same bytes whatever their signs", () => {
  expect(block(quantiseQ4, 18, [-0])?.toString("hex")).toBe(`0080${"88".repeat(16)}`);
  expect(block(quantiseQ8, 34, [-0])?.toString("hex")).toBe("00".repeat(34));
});

test.for([Number.NaN, Number.NEGATIVE_INFINITY, 1e8])("a weight of %d is refused", (weight) => {
  expect(block(quantiseQ4, 18, [1, weight])).toBeUndefined();
  expect(block(quantiseQ8, 34, [1, weight])).toBeUndefined();
});
