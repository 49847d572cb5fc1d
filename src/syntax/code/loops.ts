import type { Code } from "./code.js";
import { baseOf } from "./functions.js";
import { declarationOf } from "./scopes.js";

/** A loop, or a call that runs a function for each item. */
export interface Walk {
  code: Code;
  body: Code;
  collection?: Code;
}

const FOR_EACH =
  /^(?:map|flatMap|flat_map|forEach|for_each|filter|filter_map|reduce|some|every|any|all|mapTo\w+|\w+Match|find|findIndex|position|fold)$/;
const VIEW = /^(?:iter|iter_mut|into_iter|stream|items|keys|values|entries|entrySet|keySet|enumerate|cloned|copied)$/;

/** Innermost first. */
export function walksAround(code: Code): Walk[] {
  const walks: Walk[] = [];
  for (let around = code.parent; around; around = around.parent) {
    const walk = walkOf(around);
    if (walk?.body.contains(code)) walks.push(walk);
    else if (walk?.code.has("expression") && !walk.collection?.contains(code)) walks.push({ ...walk, body: around });
    else if (around.is("function")) break;
  }
  return walks;
}

export function walkOf(code: Code): Walk | undefined {
  const [body, call] = [code.one("body"), code.holder];
  if (body && code.is("loop")) {
    const collection = code.one("collection") ?? countedBy(code);
    return { code, body, collection: collection && viewed(collection) };
  }
  const object = call?.one("object");
  if (!body || !code.is("function") || code.role !== "argument" || !object) return undefined;
  return FOR_EACH.test(call?.name ?? "") ? { code, body, collection: viewed(object) } : undefined;
}

/** The `items` of `for (...; i < items.length; ...)`. */
function countedBy(loop: Code): Code | undefined {
  const bound = loop.one("step") && loop.one("condition")?.one("right");
  return bound && measuredBy(bound);
}

/** The collection behind `items.keys()` or `enumerate(items)`. */
export function viewed(collection: Code): Code {
  const [argument, object] = [collection.one("argument"), collection.one("object")];
  const inner = collection.is("call") && VIEW.test(collection.name) ? (argument ?? object) : undefined;
  return inner && !(argument && object) ? viewed(inner) : collection;
}

/** The `items` of `items.length`, `items.size()` or `len(items)`. */
export function measuredBy(code: Code): Code | undefined {
  if (!code.is("member", "call") || !/^(?:length|len|size)$/.test(code.name)) return undefined;
  return code.one("object") ?? code.one("argument");
}

/** The names in some code that are declared within the walk, and so differ from round to round. */
export function itemNamesIn(code: Code, walk: Walk): Code[] {
  return code.find("name").filter((name) => {
    const owner = declarationOf(name);
    return !!owner && walk.code.contains(owner) && !code.contains(owner);
  });
}

/** Whether some code can come out differently in another round, as far as the walk's own text shows. */
export function variesIn(code: Code, walk: Walk): boolean {
  if (itemNamesIn(code, walk).length > 0) return true;
  const written = walk.code.find("assign").flatMap((assign) => assign.all("target"));
  const actions = walk.code.find("statement").flatMap((statement) => statement.find("call").slice(0, 1));
  const handled = actions
    .filter((call) => !call.contains(code) && !call.holder?.is("variable", "assign"))
    .flatMap((call) => [...call.all("object"), ...call.all("argument")]);
  const read = new Set(code.find("name", "self").map(({ text }) => text));
  return [...written, ...handled].some((target) => read.has(baseOf(target).text));
}
