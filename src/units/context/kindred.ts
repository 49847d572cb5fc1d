import { partsOfName, singular } from "../../domain/words.js";
import type { Entry } from "./entries.js";

const MAX_NAMES = 4;
const PLAIN_NAME = /^[\w$#:~?!]+$/;
const OF_MANY = new Set(["all", "many", "batch", "bulk", "multi"]);

/** The functions whose names suggest that they do for many what a called one does for one, as `getUsers` for `getUser`. */
export function kindredNames(called: ReadonlySet<string>, entries: readonly Entry[]): Entry[] {
  const stemsOfCalls = [...called].map((name) => partsOfName(name).map(singular));
  const kindred = new Map<string, Entry>();
  for (const entry of entries) {
    const { kind, name } = entry;
    if (kind !== "function" || called.has(name) || kindred.has(name) || !PLAIN_NAME.test(name)) continue;
    const parts = partsOfName(name);
    if (!parts.some((part) => OF_MANY.has(part) || singular(part) !== part)) continue;
    const stems = new Set(parts.map(singular));
    const sharesMostOf = (call: string[]): boolean => 2 * call.filter((stem) => stems.has(stem)).length > call.length;
    if (stemsOfCalls.some(sharesMostOf)) kindred.set(name, entry);
  }
  return [...kindred.values()].slice(0, MAX_NAMES);
}
