import type { Code } from "../../../syntax/code/code.js";
import { exitOf, statementsOf } from "../../../syntax/code/conditions.js";
import { awaited } from "../../../syntax/code/functions.js";
import { cite, type Lead, type Suspicion } from "../lead.js";

const SENDS_ERROR =
  /^(?:res|response|reply)\.(?:(?:status|code)\([45]\d\d\)\s*\.(?:json|send|end)|sendStatus(?=\([45]))\(|^http\.(?:Error|NotFound)\(|^\w+\.sendError\(|^\w+\.(?:JSON|AbortWithStatus\w*)\(http\.Status(?!OK|Created|Accepted|NoContent)/;

/** A handler answers with an error and then carries on. */
export const missingReturn: Lead = {
  rubric: "correctness",
  name: "missing-return",
  families: ["script", "go", "java"],
  find: (scene) => scene.shown("if").flatMap((guard) => fallsThrough(guard) ?? []),
};

function fallsThrough(guard: Code): Suspicion | undefined {
  const last = statementsOf(guard.one("then")).at(-1);
  const call = last?.is("statement") ? awaited(last.one("value") ?? last) : undefined;
  if (!call || guard.role !== "item" || guard.one("else")) return undefined;
  if (!SENDS_ERROR.test(call.text) && !alwaysEndsElsewhere(call)) return undefined;
  const next = statementsOf(guard.holder).find(({ start }) => start >= guard.end);
  if (!next || (next.is("return") && next.find("call").length === 0)) return undefined;
  return {
    at: call,
    message: `There is no return after ${cite(call)} sends the error, so the handler continues with line ${next.line} and acts on a request that it has rejected.`,
    evidence: [next],
  };
}

/** A helper of the file's own that answers with an error, and that every other guard returns after. */
function alwaysEndsElsewhere(call: Code): boolean {
  if (!call.is("call") || !/^(?:handle|send|write|respond)\w*Err/i.test(call.name)) return false;
  if (!/^(?:w|rw|res|resp|response|reply)$/.test(call.one("argument")?.text ?? "")) return false;
  const guards = call.root.find("if").filter((guard) => !guard.contains(call));
  const branches = guards
    .map((guard) => guard.one("then"))
    .filter((branch) => statementsOf(branch).some((code) => code.one("value")?.name === call.name));
  return branches.length >= 2 && branches.every(exitOf);
}
