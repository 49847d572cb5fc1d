import type { Code } from "../../../syntax/code/code.js";
import { exitOf } from "../../../syntax/code/conditions.js";
import { calleeText } from "../../../syntax/code/functions.js";
import { walksAround } from "../../../syntax/code/loops.js";
import { cite, gather, type Lead, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

/** Items are taken out of a collection, or put in, by the loop that walks it. */
export const changedWhileIterating: Lead = {
  rubric: "correctness",
  name: "changed-while-iterating",
  families: ["script", "python", "go", "java"],
  find: (scene) => gather(scene.shown("call", "assign"), (change) => disturbance(change, scene)),
};

async function disturbance(change: Code, { definitions }: Scene): Promise<Suspicion | undefined> {
  const collection = disturbedBy(change);
  const walk =
    collection && walksAround(change).find((one) => one.collection?.equals(collection) && !one.code.one("step"));
  if (!collection || !walk || leavesAfter(change, walk.body)) return undefined;
  const type = await definitions.typeOf(collection);
  const declared = (await definitions.declarationOf(collection))?.text ?? "";
  if (/Concurrent|CopyOnWrite|newKeySet/.test(`${type?.text} ${declared}`)) return undefined;
  const effect = { python: "skips items or raises RuntimeError", java: "throws ConcurrentModificationException" }[
    change.idioms.family as string
  ];
  return {
    at: change,
    message: `${cite(collection)} is modified while it is being iterated, which ${effect ?? "skips the item after each one that is removed"}; loop over a copy.`,
    evidence: [walk.code],
  };
}

function disturbedBy(change: Code): Code | undefined {
  const { disturbs, family } = change.idioms;
  if (change.is("call")) return disturbs?.test(calleeText(change)) ? change.one("object") : undefined;
  const [target, value] = [change.one("target"), change.one("value")];
  if (family === "python")
    return change.text.startsWith("del ") && target?.is("index") ? target.one("object") : undefined;
  const cutsOut = target && value?.text.startsWith(`append(${target.text}[:`);
  return cutsOut ? target : undefined;
}

function leavesAfter(change: Code, body: Code): boolean {
  return change
    .ancestors()
    .some((block) => body.contains(block) && !!exitOf(block)?.is("return", "break", "throw") && block.is("block"));
}
