import { partsOfName, singular } from "../../../domain/words.js";
import type { Code } from "../../../syntax/code/code.js";
import { nameOfFunction, parametersOf, typeTextOf } from "../../../syntax/code/functions.js";
import { itemNamesIn, walksAround } from "../../../syntax/code/loops.js";
import { ownerOf, siblingsOf } from "../../../syntax/code/members.js";
import { contentOf, SQL } from "../../../syntax/code/strings.js";
import { isPromiseType } from "../../../syntax/code/types.js";
import { cite, gather, type Lead, placeOfCode, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

const MANY = /^(?:many|all|batch|bulk|multi|multiple)$/;
const FILLER = /^(?:by|for|of|id|one|in|get|find|fetch|load)$/;
const REMOTE = /repo|store|dao|client|gateway|api|db/i;
const ASKS = /^(?:query\w*|exec(?:ute)?(?:Context|Query)?|fetch\w*|request|post|prepare\w*|urlopen)$/i;

/** A loop asks for its items one by one, though the function beside the one it calls takes them all. */
export const queryPerItem: Lead = {
  rubric: "efficiency",
  name: "query-per-item",
  find: (scene) => gather(scene.fresh("call"), (call) => oneByOne(call, scene)),
};

async function oneByOne(call: Code, { definitions }: Scene): Promise<Suspicion | undefined> {
  const [walk] = walksAround(call);
  const object = call.one("object");
  if (!walk?.collection || walk.collection.is("list") || (object && itemNamesIn(object, walk).length > 0))
    return undefined;
  if (!call.all("argument").some((argument) => itemNamesIn(argument, walk).length > 0)) return undefined;
  const fn = await definitions.functionOf(call);
  if (!fn || !isRemote(fn)) return undefined;
  const batch = siblingsOf(fn).find((other) => isBatchOf(other, fn));
  const around = call.inside("function");
  // One that only loops over the single form saves nothing.
  if (!batch || batch.find("call").some(({ name }) => name === call.name)) return undefined;
  if (around && partsOfName(nameOfFunction(around)).join() === partsOfName(nameOfFunction(batch)).join())
    return undefined;
  return {
    at: call,
    message: `${cite(call.name)} makes one query per item of the loop (N+1 round trips), although the batch call ${cite(nameOfFunction(batch))} (${placeOfCode(batch)}) handles them all in one.`,
    evidence: [batch],
  };
}

function isRemote(fn: Code): boolean {
  if (fn.has("async") || REMOTE.test(ownerOf(fn)) || isPromiseType(typeTextOf(fn))) return true;
  return (
    fn.find("string").some((literal) => SQL.test(contentOf(literal))) ||
    fn.find("call").some(({ name }) => ASKS.test(name))
  );
}

function isBatchOf(other: Code, fn: Code): boolean {
  const [theirs, ours] = [partsOfName(nameOfFunction(other)), partsOfName(nameOfFunction(fn))];
  const gistOf = (parts: string[]): string =>
    parts
      .map(singular)
      .filter((part) => !MANY.test(part) && !FILLER.test(part))
      .join();
  const isPlural = theirs.some((part) => !ours.includes(part) && (MANY.test(part) || singular(part) !== part));
  // With the same number of parameters or one fewer, it takes a list or returns the lot.
  const fewer = parametersOf(fn).length - parametersOf(other).length;
  const isRead = (parts: string[]): boolean => /^(?:get|find|fetch|load)$/.test(parts[0] ?? "");
  const isAlike =
    gistOf(theirs) === gistOf(ours) && (gistOf(ours) !== "" || (isRead(ours) && isRead(theirs) && fewer === 0));
  return isPlural && isAlike && (fewer === 0 || (fewer > 0 && parametersOf(other).length > 0));
}
