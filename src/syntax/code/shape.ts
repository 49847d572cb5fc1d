import type { Code } from "./code.js";
import { constantValueOf, declarationOf } from "./scopes.js";

/** What each parameter and local of a function stands for in other code. */
export type Substitutions = Map<string, Code>;

/** Whether `code` is `pattern`, a part of `fn`, with something in place of each parameter and local. */
export function hasShape(code: Code, pattern: Code, fn: Code, found: Substitutions): boolean {
  if (isFree(pattern, fn)) {
    // A local that the other code has not declared too must be written out there.
    const value = found.has(pattern.text) || pattern.role === "target" ? undefined : constantValueOf(pattern);
    if (value) return hasShape(code, value, fn, found);
    const earlier = found.get(pattern.text);
    found.set(pattern.text, earlier ?? code);
    return !earlier || earlier.text === code.text;
  }
  const [ours, theirs] = [partsOf(code), partsOf(pattern)];
  if (code.kind !== pattern.kind || ours.length !== theirs.length) return false;
  if (glueOf(code) !== glueOf(pattern)) return false;
  return theirs.every((part, index) => hasShape(ours[index] as Code, part, fn, found));
}

function isFree(pattern: Code, fn: Code): boolean {
  if (pattern.is("self")) return true;
  const owner = pattern.is("name", "parameter") && pattern.children.length === 0 && declarationOf(pattern);
  return !!owner && owner !== fn && fn.contains(owner);
}

function partsOf(code: Code): Code[] {
  return code.children.filter((child) => !child.is("comment"));
}

/** The text between its parts, without what a formatter decides. */
function glueOf(code: Code): string {
  const ends = [code.start, ...code.children.map(({ end }) => end)];
  const text = ends
    .map((from, index) => code.source.text.slice(from, code.children[index]?.start ?? code.end))
    .join("");
  return code.is("string") ? text.replace(/["']/g, '"') : text.replace(/[\s;,]+/g, "");
}

/** How much a piece of code says: its calls, operators and literals. */
export function weightOf(code: Code): number {
  return code.find("call", "binary", "number", "string", "if", "loop", "index", "not").length;
}
