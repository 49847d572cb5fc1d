import { expect } from "vitest";

/** The files that the model was asked about, sorted. */
export function filesRead({ units }) {
  return [...new Set(units.map((unit) => /^Change to (.*?)(?: \(|, in |:$)/m.exec(unit)[1]))].sort();
}

/** Git was stopped by findings at exactly these places, such as `a.js:2`. */
export function expectBlocked({ status, output }, ...places) {
  const blocked = [...output.matchAll(/✖ blocks {2}(.*?:\d+)/g)].map(([, place]) => place);
  expect(blocked.sort(), output).toEqual(places);
  expect(status).toBe(1);
}

/** Git went on after the model had read exactly these files. */
export function expectPassed(result, ...files) {
  expect(result.output).toContain("review: passed");
  expect(filesRead(result)).toEqual(files);
  expect(result.status).toBe(0);
}

export function expectNothingToReview({ status, output, units }) {
  expect(output).toContain("nothing to review");
  expect(units).toEqual([]);
  expect(status).toBe(0);
}

/** The command gave one line, with a cause and then a next step, and exit 2. */
export function expectRefusal({ status, stdout, stderr }, words) {
  expect(stderr).toMatch(words);
  expect(stderr).toMatch(/^review: .+[;,] .+\n$/);
  expect(stderr).not.toContain("unexpected;");
  expect([status, stdout]).toEqual([2, ""]);
}

/** The hook named the cause, gave no verdict, and let git go on unless `strict` is set. */
export function expectNotReviewed({ status, output }, cause, { strict = false } = {}) {
  expect(output).toMatch(/^review: not reviewed\. /m);
  expect(output).toContain(cause);
  expect(output).not.toMatch(/passed|blocked/);
  expect([status, output.includes("as `strict` is set")]).toEqual(strict ? [1, true] : [0, false]);
}
