import type { Code } from "../../../syntax/code/code.js";
import { usesOf } from "../../../syntax/code/scopes.js";
import { cite, type Lead, type Suspicion } from "../lead.js";

const MUTATES = /^(?:append|extend|insert|add|update|setdefault|pop|remove)$/;

/** A default list or dict, which Python makes once, is changed by the function. */
export const sharedDefault: Lead = {
  rubric: "correctness",
  name: "shared-default",
  families: ["python"],
  find: (scene) => scene.shown("parameter").flatMap((parameter) => shared(parameter) ?? []),
};

function shared(parameter: Code): Suspicion | undefined {
  const value = parameter.one("value");
  if (!value || !/^(?:[[{]|(?:list|dict|set)\(\))/.test(value.text) || /^_|cache|memo/.test(parameter.name))
    return undefined;
  const isChanged = ({ role, holder }: Code): boolean =>
    role === "target" || (role === "object" && (MUTATES.test(holder?.name ?? "") || holder?.role === "target"));
  const change = usesOf(parameter).find(isChanged);
  const message = `The mutable default of ${cite(parameter.name)} is made once and shared between calls, so what line ${change?.line} puts in it is still there on later calls.`;
  return change && { at: parameter, message, evidence: [change] };
}
