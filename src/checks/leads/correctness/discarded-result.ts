import type { Code } from "../../../syntax/code/code.js";
import { calleeText, isDiscarded } from "../../../syntax/code/functions.js";
import { cite, gather, type Lead, replacing, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

/** A call is made only for a value, and the value is dropped. */
export const discardedResult: Lead = {
  rubric: "correctness",
  name: "discarded-result",
  find: (scene) => gather(scene.fresh("call").filter(isDiscarded), (call) => discarded(call, scene)),
};

async function discarded(call: Code, { definitions }: Scene): Promise<Suspicion | undefined> {
  const { family, pure } = call.idioms;
  if (/^[A-Z]\w*(?:Error|Exception)$/.test(call.name) && (call.has("new") || family === "python")) {
    const keyword = family === "python" ? "raise" : "throw";
    const message = `${cite(call.name)} is created but ${cite(keyword)} is missing, so the error is never raised and the code continues.`;
    return { at: call, message, fixes: [replacing({ start: call.start, end: call.start }, `${keyword} `)] };
  }
  const hasEffect = call.all("argument").some((argument) => argument.is("function"));
  // Inside `try`, a call can be a test of whether it fails.
  if (!pure.test(calleeText(call)) || hasEffect || call.inside("block")?.holder?.is("try")) return undefined;
  const object = call.one("object");
  const type = object && (await definitions.typeOf(object));
  if ((await definitions.declarationOf(call)) || (type && (await definitions.classNamed(type)))) return undefined;
  return {
    at: call,
    message: `${cite(call.name)} returns a new value and changes nothing in place. Its result is discarded, never assigned, so the line has no effect.`,
  };
}
