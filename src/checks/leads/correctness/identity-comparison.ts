import type { Code } from "../../../syntax/code/code.js";
import { cite, gather, type Lead, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

const BOXED = /^(?:String|Integer|Long|BigDecimal|LocalDate|UUID)$/;

/** Values are compared by identity. */
export const identityComparison: Lead = {
  rubric: "correctness",
  name: "identity-comparison",
  families: ["script", "python", "java"],
  find: (scene) => gather(scene.fresh("binary"), (comparison) => byIdentity(comparison, scene)),
};

async function byIdentity(comparison: Code, scene: Scene): Promise<Suspicion | undefined> {
  const sides = [...comparison.all("left"), ...comparison.all("right")];
  if (!/^[=!]=$/.test(comparison.operator) || sides.some((side) => side.is("null"))) return undefined;
  if (!(await comparesReferences(comparison, sides, scene))) return undefined;
  const remedy =
    { java: "use `equals`", python: "use `==`" }[comparison.idioms.family as string] ?? "compare what they hold";
  return {
    at: comparison,
    message: `${cite(comparison)} compares references, by identity and not by value, so equal values do not match; ${remedy}.`,
  };
}

async function comparesReferences(comparison: Code, sides: Code[], { definitions }: Scene): Promise<boolean> {
  const { family } = comparison.idioms;
  if (family === "script") return sides.some((side) => side.is("list", "map") || side.text === "NaN");
  if (family === "python") {
    const written = comparison.source.text.slice(sides[0]?.end, sides[1]?.start);
    return /\bis\b/.test(written) && sides.some((side) => side.is("string", "number", "list"));
  }
  // Testing identity first is a short cut in front of a comparison by value.
  if (/equals|compareTo|length\(/i.test(comparison.inside("function")?.text ?? "")) return false;
  if (sides.some((side) => side.text.startsWith('"') && side.is("string"))) return true;
  for (const side of sides) {
    if (/^[A-Z_]+$/.test(side.name) || !BOXED.test((await definitions.typeOf(side))?.text ?? "")) return false;
  }
  return true;
}
