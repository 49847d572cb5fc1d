import type { Code } from "../../../syntax/code/code.js";
import { typeTextOf } from "../../../syntax/code/functions.js";
import { declarationOf, usesOf } from "../../../syntax/code/scopes.js";
import { cite, gather, type Lead, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

/** A field is set on a copy of a struct, and the copy is then dropped. */
export const lostWrite: Lead = {
  rubric: "correctness",
  name: "lost-write",
  families: ["go"],
  find: (scene) => gather(scene.shown("assign"), (assign) => lost(assign, scene)),
};

async function lost(assign: Code, { definitions }: Scene): Promise<Suspicion | undefined> {
  const target = assign.one("target");
  const copy = target?.is("member") ? target.one("object") : undefined;
  const owner = copy?.is("name") ? declarationOf(copy) : undefined;
  if (!target || !copy || !owner?.is("loop", "parameter")) return undefined;
  const type = await definitions.typeOf(copy);
  const struct = type && !type.text.startsWith("*") ? await definitions.classNamed(type) : undefined;
  // A field that is promoted from an embedded pointer is shared after all.
  if (!struct?.find("field").some(({ name }) => name === target.name)) return undefined;
  const isRead = (use: Code): boolean =>
    use.role !== "object" ||
    use.holder?.role === "callee" ||
    (use.holder?.name === target.name && use.holder.role !== "target");
  const later = usesOf(owner, copy.text).filter(({ start }) => start >= assign.end);
  const isResult = !!owner.inside("function")?.one("type")?.contains(owner);
  if (
    later.some(isRead) ||
    isResult ||
    (owner.is("parameter") && assign.inside("function") !== owner.inside("function"))
  )
    return undefined;
  const what = owner.is("loop")
    ? "the range variable"
    : `passed by value as ${cite(typeTextOf(owner))}, not by pointer`;
  return {
    at: assign,
    message: `${cite(copy)} is a copy (${what}), so setting ${cite(target.name)} on it is lost and the original stays unchanged.`,
    evidence: [owner],
  };
}
