import type { Code } from "../../../syntax/code/code.js";
import { isDereferenced, isTested, statementsOf } from "../../../syntax/code/conditions.js";
import { isDiscarded, typeTextOf } from "../../../syntax/code/functions.js";
import { libraryName, usesOf } from "../../../syntax/code/scopes.js";
import { isPromiseType } from "../../../syntax/code/types.js";
import { cite, gather, type Lead, replacing, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

const PROMISE_MEMBER =
  /^(?:then|catch|finally|close|cancel|send|boxed\w*|fuse|map\w*|instrument|or_else|and_then|__await__)$/;

/** An asynchronous call is not awaited. */
export const droppedPromise: Lead = {
  rubric: "correctness",
  name: "dropped-promise",
  families: ["script", "python", "rust"],
  witnessed: true,
  find: (scene) => gather(scene.fresh("call"), async (call) => unawaitedRounds(call) ?? dropped(call, scene)),
};

async function dropped(call: Code, { definitions }: Scene): Promise<Suspicion | undefined> {
  const [misuse, { idioms }] = [misuseOf(call), call];
  const canAwait = !!call.inside("function")?.has("async");
  if (!misuse || call.has("new") || (!canAwait && misuse === "discarded" && !idioms.lazyFutures)) return undefined;
  const fn = await definitions.functionOf(call);
  const isAsync = fn ? givesPromise(fn) : idioms.asynchronous?.test(libraryName(call));
  if (!isAsync || (misuse === "discarded" && fn && !idioms.lazyFutures && catchesAll(fn))) return undefined;
  const effect = {
    discarded: idioms.lazyFutures
      ? "it never runs"
      : "the code goes on before it finishes, and a rejection escapes any catch around it",
    tested: "the test sees a pending promise, which is always true, in place of its result",
    read: "what is read is a pending promise in place of its result",
  }[misuse];
  const fixed = idioms.awaited?.(call.text) ?? "";
  const needsBrackets = isDereferenced(call) && !fixed.startsWith(call.text);
  const fix =
    fixed.startsWith(call.text) || needsBrackets
      ? replacing(call, needsBrackets ? `(${fixed})` : fixed)
      : replacing({ start: call.start, end: call.start }, fixed.slice(0, -call.text.length));
  return {
    at: call,
    message: `${cite(call.name)} is async but is not awaited, so ${effect}.`,
    evidence: fn && [fn],
    fixes: canAwait ? [fix] : [],
    // Only in JavaScript does a call that is left alone still run, which may be what was meant.
    margin: misuse === "discarded" && !idioms.lazyFutures ? 1 : undefined,
  };
}

function misuseOf(value: Code): "discarded" | "tested" | "read" | undefined {
  if (isDiscarded(value)) return value.is("call") ? "discarded" : undefined;
  if (isTested(value)) return "tested";
  if (value.role === "collection") return /^(?:async|for await)/.test(value.holder?.text ?? "") ? undefined : "read";
  if (isDereferenced(value)) return PROMISE_MEMBER.test(value.holder?.name ?? "") ? undefined : "read";
  const variable = value.is("call") && value.holder?.is("variable") && value.holder.name ? value.holder : undefined;
  const uses = variable?.inside("function") ? usesOf(variable) : [];
  // A promise that is kept for later is awaited, chained on or replaced somewhere.
  const isHandled = ({ holder, role }: Code): boolean =>
    !!holder?.is("await") || role === "target" || PROMISE_MEMBER.test(holder?.name ?? "");
  const misuses = uses.map(misuseOf);
  const isPassedOn = uses.some(({ role }) => role === "argument") && !misuses.includes("read");
  return uses.some(isHandled) || isPassedOn ? undefined : misuses.find(Boolean);
}

function givesPromise(fn: Code): boolean {
  const isGenerator = /\byield\b/.test(fn.one("body")?.text ?? "");
  return !isGenerator && (fn.has("async") || (isPromiseType(typeTextOf(fn)) && !typeTextOf(fn).includes("> |")));
}

/** A function that handles its own failures is meant to be left running. */
function catchesAll(fn: Code): boolean {
  const waits = fn.own("await");
  const guarded = statementsOf(fn.one("body")).filter((code) => code.one("handler")?.own("throw").length === 0);
  return guarded.length > 0 && waits.every((wait) => guarded.some((code) => code.contains(wait)));
}

function unawaitedRounds(call: Code): Suspicion | undefined {
  const callback = call.one("argument");
  if (call.name !== "forEach" || !callback?.has("async") || !call.inside("function")?.has("async")) return undefined;
  if (callback.own("await").length === 0) return undefined;
  const effect = "so the code goes on before any of them finishes, and their rejections are unhandled";
  return { at: call, message: `\`forEach\` does not await the promises of its async callback, ${effect}.` };
}
