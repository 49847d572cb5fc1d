import { staleCaller } from "../../src/checks/stale-caller/check.js";
import type { Change } from "../../src/domain/change.js";
import type { Assertion } from "../../src/domain/claim.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { planUnits } from "../../src/units/plan.js";

export type Files = Record<string, string>;
export type Written = Record<string, string | null>;

export async function assertionsOn(change: Change): Promise<Assertion[]> {
  const { signal } = new AbortController();
  const { units } = await planUnits(change, [], signal);
  const assertions: Assertion[] = [];
  for (const unit of units) assertions.push(...((await staleCaller.inspect?.(unit, change, signal)) ?? []));
  return assertions;
}

export async function messagesOn(before: Files, written: Written): Promise<string[]> {
  return (await assertionsOn(memoryChange(before, written))).map(({ message }) => message);
}

/** Where the stale callers are, as `path:line`. */
export async function callersOn(before: Files, written: Written): Promise<string[]> {
  const assertions = await assertionsOn(memoryChange(before, written));
  return assertions.flatMap(({ evidence }) => evidence.map(({ path, line }) => `${path}:${line}`));
}

/** The same, for a change that replaces some text in the first file. */
export function callersAfter(files: Files, from: string, to: string): Promise<string[]> {
  return callersOn(files, edit(files, from, to));
}

export function edit(files: Files, from: string, to: string): Files {
  const [path = "", text = ""] = Object.entries(files)[0] ?? [];
  if (!text.includes(from)) throw new Error(`${path} does not hold ${from}`);
  return { [path]: text.replace(from, to) };
}
