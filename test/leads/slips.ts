import { expect, test } from "vitest";
import { CHECKS } from "../../src/checks/registry.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { planUnits } from "../../src/units/plan.js";
import type { Files, Written } from "./inspect.js";

/** What the syntax side of one lead suspects. */
export async function suspected(name: string, before: Files, written: Written) {
  const { signal } = new AbortController();
  const change = memoryChange(before, written);
  const check = CHECKS.find(({ id }) => id.endsWith(`/${name}`));
  const found = [];
  for (const unit of (await planUnits(change, [], signal)).units) {
    found.push(...(await check.inspect(unit, change, signal)));
  }
  return found;
}

const MARK = /«(.*?)¦(.*?)»/gs;

/**
 * A row is a path, the text that a change adds to it with `«faulty¦mended»` where the two differ, and the files that
 * were there before. The lead must fire on the first and be quiet on the second. Without a mark it must be quiet.
 */
export function slips(name: string, rows: [path: string, added: string, before?: Files][]) {
  test.each(rows)(`${name} in %s: %s`, async (path, added, before = {}) => {
    const messagesOn = async (text) =>
      (await suspected(name, before, { [path]: `${before[path] ?? ""}\n${text}\n` })).map(({ message }) => message);
    expect(await messagesOn(added.replace(MARK, "$2"))).toEqual([]);
    if (added.includes("«")) expect(await messagesOn(added.replace(MARK, "$1"))).toHaveLength(1);
  });
}
