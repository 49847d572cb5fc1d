import type { Code } from "./code.js";
import { comparisonsOf, factsAt } from "./conditions.js";
import { measuredBy, viewed } from "./loops.js";
import { constantValueOf, declarationOf } from "./scopes.js";

/** The highest value that a counter reaches: the length of `of`, plus `offset`. */
export interface Limit {
  of: Code;
  offset: number;
  /** The comparison, range or loop that sets it. */
  setBy: Code;
  /** The expression in it that holds the length. */
  bound?: Code;
}

/** Splits `x + 2` into `x` and 2. */
export function withOffset(code: Code): [base: Code, offset: number] {
  const [left, right] = [code.one("left"), code.one("right")];
  if (!code.is("binary") || !left || !right?.is("number") || !/^[+-]$/.test(code.operator)) return [code, 0];
  const [base, offset] = withOffset(left);
  return [base, offset + Number(code.operator + right.text)];
}

/** Reads `len(items) - 1`, also through a variable. */
export function asLength(code: Code): { of: Code; offset: number } | undefined {
  const [base, offset] = withOffset(code);
  const of = measuredBy(base);
  if (of) return { of, offset };
  const value = constantValueOf(base);
  const stored = value && !value.contains(code) && !value.is("name") ? asLength(value) : undefined;
  return stored && { of: stored.of, offset: stored.offset + offset };
}

/** Every limit on a counter where it is used. Nothing if some test on it is not understood. */
export function limitsOf(counter: Code): Limit[] | undefined {
  const limits = loopLimits(counter);
  for (const fact of factsAt(counter)) {
    if (!fact.test.find("name", "member").some((part) => part.equals(counter))) continue;
    const compared = comparisonsOf(fact).find(({ left }) => withOffset(left)[0].equals(counter));
    if (compared?.operator.startsWith(">") || (compared?.operator === "<" && compared.right.text === "0")) continue;
    const length = compared?.operator.startsWith("<") ? asLength(compared.right) : undefined;
    if (!compared || !length) return undefined;
    const offset = length.offset - withOffset(compared.left)[1] - Number(compared.operator === "<");
    limits.push({ of: length.of, offset, setBy: fact.test, bound: compared.right });
  }
  return limits;
}

function loopLimits(counter: Code): Limit[] {
  const loop = loopCounting(counter);
  const collection = loop?.one("collection");
  const bound = collection ? rangeOf(collection)?.end : loop && startOf(counter);
  const length = bound && asLength(bound);
  if (length && collection) {
    return [{ ...length, offset: length.offset - Number(!collection.has("inclusive")), setBy: collection, bound }];
  }
  if (length) return /--|-=/.test(loop?.one("step")?.text ?? "") ? [{ ...length, setBy: bound, bound }] : [];
  return collection && isPosition(counter, loop) ? [{ of: viewed(collection), offset: -1, setBy: collection }] : [];
}

/** The first value of a loop's counter. */
export function startOf(counter: Code): Code | undefined {
  const collection = loopCounting(counter)?.one("collection");
  return collection ? rangeOf(collection)?.start : loopCounting(counter) && declarationOf(counter)?.one("value");
}

function loopCounting(counter: Code): Code | undefined {
  const owner = counter.is("name") ? declarationOf(counter) : undefined;
  const loop = owner?.is("loop") ? owner : owner?.inside("loop");
  const counts = loop && owner && (loop === owner || loop.one("start")?.contains(owner));
  return counts && loop.contains(counter) ? loop : undefined;
}

function rangeOf(code: Code): { start?: Code; end?: Code } | undefined {
  if (code.is("range")) return { start: code.one("left"), end: code.one("right") };
  const [first, second, step] = code.is("call") && code.name === "range" ? code.all("argument") : [];
  return first && !step ? { start: second && first, end: second ?? first } : undefined;
}

/** The `i` of `for i, item in enumerate(items)`, and of Go's `for i := range items`. */
function isPosition(counter: Code, loop: Code | undefined): boolean {
  const collection = loop?.one("collection");
  const isNumbered = collection?.name === "enumerate" && collection.all("argument").length <= 1;
  const first = loop?.one("target")?.find("name")[0];
  return (isNumbered || counter.idioms.family === "go") && first?.text === counter.text;
}
