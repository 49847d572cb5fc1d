import { partsOfName } from "../../../domain/words.js";
import type { Code } from "../../../syntax/code/code.js";
import { awaited } from "../../../syntax/code/functions.js";
import { itemNamesIn, viewed, type Walk, walkOf, walksAround } from "../../../syntax/code/loops.js";
import { constantValueOf, declarationOf } from "../../../syntax/code/scopes.js";
import { isListType } from "../../../syntax/code/types.js";
import { cite, gather, type Lead, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

const SEARCHES = /^(?:find|findIndex|some|any|anyMatch|noneMatch|filter|position)$/;
const HOLDS = /^(?:includes|indexOf|contains|Contains|index|count)$/;

const IDENTIFIES = /^(?:(?:id|uuid|sku|isbn|email|serial|code|number|hash|username)s?)$/;

interface Scan {
  list: Code;
  /** What is looked for. */
  key: Code;
  /** A method that sets and maps have too proves nothing about the type. */
  needsType?: boolean;
}

/** A list is searched from its start for each item of another. */
export const nestedScan: Lead = {
  rubric: "efficiency",
  name: "nested-scan",
  find: (scene) => gather(scene.fresh("call", "binary", "loop"), (code) => quadratic(code, scene)),
};

async function quadratic(code: Code, scene: Scene): Promise<Suspicion | undefined> {
  const scan = scene.written.has(code.line) ? scanOf(code) : undefined;
  const walk =
    scan && walksAround(code).find((around) => around.code !== code && itemNamesIn(scan.key, around).length > 0);
  if (!scan || !walk?.collection || itemNamesIn(scan.list, walk).length > 0) return undefined;
  if (!looksUpRecords(scan, code)) return undefined;
  if (![scan.list, walk.collection].every(canBeLong) || (scan.needsType && !(await isList(scan.list, scene))))
    return undefined;
  return {
    at: code,
    message: `${cite(scan.list)} is scanned whole for every item of ${cite(walk.collection)}, a linear search inside a loop, which is quadratic; index it once in a Map or Set.`,
    evidence: [walk.code],
  };
}

function scanOf(code: Code): Scan | undefined {
  const [object, [first, second]] = [code.one("object"), code.all("argument")];
  const [left, right] = [code.one("left"), code.one("right")];
  if (/^(?:not )?in$/.test(code.operator) && left && right) return { list: right, key: left, needsType: true };
  if (code.is("call") && HOLDS.test(code.name) && object && first) {
    return object.text === "slices" && second
      ? { list: first, key: second }
      : { list: object, key: first, needsType: !(code.name === "includes" && /[^s]s$/.test(object.name)) };
  }
  const inner = code.is("loop") ? walkOf(code) : SEARCHES.test(code.name) && first ? walkOf(first) : undefined;
  const key = inner && keyComparedIn(inner);
  return inner?.collection && key ? { list: viewed(inner.collection), key } : undefined;
}

/** The other side of the one equality by which a walk picks its items. */
function keyComparedIn(walk: Walk): Code | undefined {
  const { code, body } = walk;
  const only = body.all("item").length === 1 ? body.one("item") : undefined;
  const filter =
    code.has("expression") && code.is("loop") ? code.children.find((child) => child.is("statement")) : only;
  const test = filter?.one("condition") ?? (only?.is("return") ? only.one("value") : body);
  const sides =
    test?.operator === "=="
      ? [test.one("left"), test.one("right")]
      : test?.name === "equals"
        ? [test.one("object"), test.one("argument")]
        : [];
  const outer = sides.filter((side) => side && itemNamesIn(side, walk).length === 0);
  return outer.length === 1 ? outer[0] : undefined;
}

/** Lists of options and names are short. What grows is records, which are matched by a field or known by an id. */
function looksUpRecords({ list, key }: Scan, code: Code): boolean {
  const isJoin = !HOLDS.test(code.name) && !code.is("binary") && key.is("member", "index", "call");
  const names = [list, key].flatMap((part) => partsOfName(part.text));
  return isJoin || names.some((word) => IDENTIFIES.test(word));
}

/** Constants and literals are short. */
function canBeLong(list: Code): boolean {
  if (!list.is("name", "member", "call", "await") || /^[A-Z_\d]+$|^range$|^split$/.test(list.name)) return false;
  const value = constantValueOf(list);
  const isFixed = !!value?.is("list", "map") && value.children.some((item) => item.role !== "type");
  return !isFixed && (!list.is("name") || !!declarationOf(list));
}

async function isList(list: Code, { definitions }: Scene): Promise<boolean> {
  const type = await definitions.typeOf(list);
  if (type) return isListType(type.text);
  const value = constantValueOf(list);
  const made = value && awaited(value);
  return (
    !!made && (made.is("list") || made.text.startsWith("[") || /^(?:map|filter|list|sorted|toList)$/.test(made.name))
  );
}
