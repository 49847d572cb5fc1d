import { memoryChange } from "../../src/exam/memory-change.js";
import { renderUnit } from "../../src/prompts/unit.js";
import { lookUp } from "../../src/units/context/look-up.js";
import { planUnits } from "../../src/units/plan.js";

export const planOf = (before, written, ignore = []) =>
  planUnits(memoryChange(before, written), ignore, new AbortController().signal);

export const planEdit = (path, before, after) => planOf({ [path]: before }, { [path]: after });

/** The text that the model would read for each unit. */
export async function promptsOf(before, written) {
  const change = memoryChange(before, written);
  const prompts = [];
  for (const unit of (await planOf(before, written)).units)
    prompts.push(renderUnit(unit, await lookUp(unit, change.after)));
  return prompts;
}
