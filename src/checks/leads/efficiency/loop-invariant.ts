import type { Code } from "../../../syntax/code/code.js";
import { calleeText, isDiscarded, withAwait } from "../../../syntax/code/functions.js";
import { variesIn, type Walk, walkOf, walksAround } from "../../../syntax/code/loops.js";
import { contentOf, SQL } from "../../../syntax/code/strings.js";
import { cite, gather, type Lead, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

// Each call of these is meant to give something new.
const FRESH_EACH_TIME =
  /next|new|create|make|build|gen|rand|uuid|now|time|clock|pop|take|poll|recv|receive|acquire|alloc|clone|copy|consume|read_?(?:line|byte|char|u?int|resp)|^read$|scan|parse|match|peek/i;

/** A loop repeats costly work that does not depend on it. */
export const loopInvariant: Lead = {
  rubric: "efficiency",
  name: "loop-invariant",
  find: (scene) => gather(scene.fresh("call"), (call) => repeated(call, scene)),
};

async function repeated(call: Code, { definitions }: Scene): Promise<Suspicion | undefined> {
  const [walk] = walksAround(call);
  if (!walk?.collection || !isRunEachRound(call, walk) || isDiscarded(withAwait(call)) || variesIn(call, walk))
    return undefined;
  const collection = walk.collection;
  if (
    collection.is("list", "range") ||
    /^(?:range|Tick|C)$/.test(collection.name) ||
    /sleep|wait/i.test(walk.body.text.replaceAll("await", ""))
  )
    return undefined;
  const fn = await definitions.functionOf(call);
  const cost = fn
    ? !FRESH_EACH_TIME.test(call.name) && costOf(fn)
    : isCostly(call) && !/^open$/i.test(call.name) && call;
  if (!cost) return undefined;
  return {
    at: call,
    message: `${cite(call)} does not depend on the loop, so the same result is recomputed on every iteration; hoist it and compute it once before the loop.`,
    evidence: [walk.code, ...(fn ? [cost] : [])],
  };
}

function isRunEachRound(call: Code, { body }: Walk): boolean {
  const isBranch = (code: Code): boolean => code.role === "then" || code.role === "else" || code.is("case", "catch");
  return ![call, ...call.ancestors()].some((code) => body.contains(code) && isBranch(code));
}

const isCostly = (call: Code): boolean => call.idioms.costly.test(calleeText(call));

/** What makes a function slow, if it also leaves things as they were. */
function costOf(fn: Code): Code | undefined {
  const changesState = fn.find("assign").some((assign) => assign.one("target")?.is("member"));
  if (
    changesState ||
    /cache|memo/i.test(
      fn
        .all("decorator")
        .map(({ text }) => text)
        .join() + fn.text,
    )
  )
    return undefined;
  const query = fn
    .find("string")
    .find((literal) => /^\W*select/i.test(contentOf(literal)) && SQL.test(contentOf(literal)));
  const walk = fn.find("loop", "function").find((code) => code !== fn && walkOf(code)?.collection);
  return fn.find("call").find(isCostly) ?? query ?? walk;
}
