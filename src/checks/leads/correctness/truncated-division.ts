import type { Code } from "../../../syntax/code/code.js";
import { typeTextOf } from "../../../syntax/code/functions.js";
import { measuredBy } from "../../../syntax/code/loops.js";
import { cite, gather, type Lead, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

const INTEGER = /^(?:u?int\d*|[iu](?:\d+|size)|long|short|Integer|Long)$/;
const FRACTIONAL = /^(?:double|float\d*|f32|f64)$/;

/** Whole numbers are divided, and only then scaled or made fractional. */
export const truncatedDivision: Lead = {
  rubric: "correctness",
  name: "truncated-division",
  families: ["go", "rust", "java"],
  find: (scene) => gather(scene.fresh("binary"), (division) => truncated(division, scene)),
};

async function truncated(division: Code, { definitions }: Scene): Promise<Suspicion | undefined> {
  if (division.operator !== "/" || !wantsFraction(division)) return undefined;
  for (const side of [...division.all("left"), ...division.all("right")]) {
    const isWhole =
      /^\d+$/.test(side.text) || measuredBy(side) || INTEGER.test((await definitions.typeOf(side))?.text ?? "");
    if (!isWhole) return undefined;
  }
  return {
    at: division,
    message: `${cite(division)} is integer division, which truncates the fraction before it is multiplied or converted, so a ratio below one becomes 0.`,
  };
}

function wantsFraction(division: Code): boolean {
  const { holder, parent } = division;
  const other =
    holder?.operator === "*" ? [holder.one("left"), holder.one("right")].find((side) => side !== division) : undefined;
  // Dividing and multiplying by one number rounds on purpose.
  if (other) return /^100$|\.\d/.test(other.text) && other.is("number") && !other.equals(division.one("right"));
  if (holder?.is("call")) return FRACTIONAL.test(holder.name) || holder.name === "ceil";
  if (holder?.is("variable")) return FRACTIONAL.test(typeTextOf(holder));
  const fn = holder?.is("return") ? holder.inside("function") : undefined;
  return fn
    ? FRACTIONAL.test(typeTextOf(fn))
    : /^ as f(?:32|64)/.test(division.source.text.slice(parent?.end, (parent?.end ?? 0) + 7));
}
