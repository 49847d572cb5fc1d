import type { Code } from "../../../syntax/code/code.js";
import { isDereferenced } from "../../../syntax/code/conditions.js";
import {
  awaited,
  baseOf,
  calleeText,
  outermostFunction,
  resultsOf,
  typeTextOf,
  withAwait,
} from "../../../syntax/code/functions.js";
import { constantValueOf, declarationOf, isReassigned } from "../../../syntax/code/scopes.js";
import { isMapType, isNullableType, isOptionType } from "../../../syntax/code/types.js";
import { cite, gather, type Lead, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

interface Doubt {
  why: string;
  source: Code;
  /** It comes in a box, and only opening that fails. */
  boxed?: boolean;
}

const OPENS_BOX = /^(?:unwrap|get)$/;

/** A value that is declared to be possibly nothing is used with no test. */
export const uncheckedNull: Lead = {
  rubric: "correctness",
  name: "unchecked-null",
  async find(scene) {
    const uses = scene.shown("name", "member", "call").filter((code) => isDereferenced(withAwait(code)));
    const firsts = uses.filter((use, index) => uses.findIndex((other) => other.equals(use)) === index);
    const mayHaveLostTest = scene.unit.lines.some(({ kind }) => kind === "removed") || scene.side === "old";
    const isNews = (use: Code): boolean =>
      mayHaveLostTest || scene.isFresh(use) || scene.isFresh(declarationOf(use) ?? use);
    return gather(firsts.filter(isNews), (use) => unchecked(use, scene));
  },
};

async function unchecked(use: Code, scene: Scene): Promise<Suspicion | undefined> {
  if ((!use.inside("function") && !use.is("call")) || isLookedAt(use) || expectsFailure(use)) return undefined;
  const doubt = await doubtAbout(use, scene);
  const reader = withAwait(use).holder;
  if (!doubt || !reader || (doubt.boxed && !OPENS_BOX.test(reader.name))) return undefined;
  const { nothing, nullError } = use.idioms;
  const effect = doubt.boxed ? `fails when it is empty or missing` : `${nullError} when it is ${nothing}`;
  return {
    at: use,
    message: `${doubt.why}, but ${cite(reader.is("call") ? calleeText(reader) : reader)} uses it without a check, which ${effect}.`,
    evidence: [doubt.source],
  };
}

async function doubtAbout(use: Code, scene: Scene): Promise<Doubt | undefined> {
  const value = constantValueOf(use);
  const call = use.is("call") ? use : value && awaited(value);
  if (call?.is("call")) return call === use || call.inside("function") ? doubtAboutCall(call, scene) : undefined;
  // An object's own optional fields are usually set by the time that its methods run.
  if (baseOf(use).is("self") && use.one("object")?.is("self")) return undefined;
  const declared = use.is("name") ? declarationOf(use) : await scene.definitions.declarationOf(use);
  if (
    !declared?.is("parameter", "field", "variable") ||
    (use.is("name") && (!declared.is("parameter") || isReassigned(use)))
  )
    return undefined;
  const isOptional =
    (declared.has("optional") && typeTextOf(declared) !== "any") || isNullableType(typeTextOf(declared));
  if (!isOptional || use.ancestors().some(({ role }) => role === "type")) return undefined;
  return { why: `${cite(use)} is optional, and can be missing`, source: declared };
}

async function doubtAboutCall(call: Code, { definitions }: Scene): Promise<Doubt | undefined> {
  const { nothing, nullable } = call.idioms;
  const why = `${cite(call.name)} returns ${nothing} when it finds nothing`;
  const fn = await definitions.functionOf(call);
  if (fn) {
    if (fn.has("async") && withAwait(call) === call) return undefined;
    if (isOptionType(typeTextOf(fn))) return { why: `${cite(call.name)} can come back empty`, source: fn, boxed: true };
    return canGiveNothing(fn) ? { why: `${cite(call.name)} can return ${nothing}`, source: fn } : undefined;
  }
  const [object, [argument, ...more]] = [call.one("object"), call.all("argument")];
  const isSearch = !/^find/.test(call.name) || argument?.is("function");
  if (
    nullable?.test(calleeText(call)) &&
    isSearch &&
    more.length <= Number(/^(?:re|os)$/.test(object?.text ?? "") && object?.text === "re")
  ) {
    return { why, source: call };
  }
  if (call.name !== "get" || !object || more.length > 0 || call.idioms.family === "rust") return undefined;
  // A map that is asked or filled elsewhere in the function is known to hold the key.
  const isAlsoUsed =
    outermostFunction(call)
      .find("name", "member")
      .filter((code) => code.equals(object) && code.role !== "target").length > 1;
  return !isAlsoUsed && isMapType((await definitions.typeOf(object))?.text ?? "") ? { why, source: call } : undefined;
}

function canGiveNothing(fn: Code): boolean {
  const type = typeTextOf(fn);
  const { family } = fn.idioms;
  if (type && /^(?:script|python)$/.test(family)) return isNullableType(type);
  if (family === "go" && !type.startsWith("*")) return false;
  const results = resultsOf(fn);
  // One that only passes on a null that it was given is safe for callers that give none.
  const isPassedOn = (result: Code): boolean =>
    /(?:==|is) (?:null|nil|None)/.test(result.inside("if")?.one("condition")?.text ?? "");
  const gives = (result: Code): boolean =>
    (result.is("null") && !isPassedOn(result)) ||
    (/^(?:\?\?|\|\|)$/.test(result.operator) && !!result.one("right")?.is("null")) ||
    (result.is("if") && [result.one("then"), result.one("else")].some((branch) => branch?.is("null")));
  return results.some(gives);
}

/** Any earlier mention that is not itself a use may be a test, an assertion or a default. */
function isLookedAt(use: Code): boolean {
  const [fn, owner] = [outermostFunction(use), use.is("name") ? declarationOf(use) : undefined];
  const isBefore = (other: Code): boolean => other.start < use.start || !!use.inside("if", "loop")?.contains(other);
  const isAsked = (other: Code): boolean =>
    (!isDereferenced(other) && !other.parent?.is("spread")) ||
    /^(?:is_?(?:some|none|present|empty)|ifPresent)/i.test(other.holder?.name ?? "");
  return fn
    .find(use.kind)
    .some(
      (other) =>
        other !== use &&
        isBefore(other) &&
        other.equals(use) &&
        isAsked(other) &&
        !owner?.all("target").includes(other),
    );
}

function expectsFailure(use: Code): boolean {
  const handlers = use
    .ancestors()
    .flatMap((around) => (around.one("body")?.contains(use) ? around.all("handler") : []));
  return handlers.some((handler) => /^$|Attribute|TypeError|NullPointer|^Exception/.test(typeTextOf(handler)));
}
