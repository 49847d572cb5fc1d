import type { Tree } from "../domain/change.js";
import type { Unit } from "../domain/unit.js";
import { wordsIn } from "../domain/words.js";

const STRING = /"[^"]*"|(?<!\w)'[^']*'/g;
// "without `escapeHtml`" says that the code lacks something, so that name need not exist.
const SAID_TO_BE_ABSENT =
  /\b(?:without|missing|lacks|omits|no|not|never|instead of|rather than|use|unlike)\s+(?:\w+\s+){0,2}`[^`]*`/gi;
const CODE_SPAN = /`([^`]+)`/g;
const COMPOUND = /^[a-z_$]\w*(?:[a-z\d][A-Z]|[a-z\d]_[a-z])|^[a-z][A-Z_]/;
const CALLED = /([A-Za-z_$][\w$]*)\(/g;
// What programs do and hold at run time, rather than code that someone wrote.
const RUNTIME_NAME =
  /(?:Error|Exception)$|^(?:null|undefined|nil|None|NULL|NaN|Infinity|true|false|True|False|await|Promise|panic|E[A-Z]+)$/;

/** The names in a message that can only be code: those in backticks, called, or in camelCase or snake_case. */
export function namesIn(message: string): string[] {
  const text = message.replace(STRING, " ").replace(SAID_TO_BE_ABSENT, " ");
  const spans = [...text.matchAll(CODE_SPAN)].map(([, span = ""]) => span);
  const names = [
    ...spans.filter((span) => /^[A-Za-z_$][\w$]*$/.test(span)),
    ...spans.flatMap((span) => [...span.matchAll(CALLED)].map(([, name = ""]) => name)),
    ...[...wordsIn(text)].filter((word) => COMPOUND.test(word)),
  ];
  return [...new Set(names)].filter((name) => !RUNTIME_NAME.test(name));
}

/** Those of them that are in neither version of the file, nor anywhere else in the tree. */
export async function unknownNames(message: string, { file }: Unit, tree: Tree): Promise<string[]> {
  const inFile = wordsIn([file.diff.path, file.before, file.after].join("\n"));
  const others = namesIn(message).filter((name) => !inFile.has(name));
  const holders = await Promise.all(others.map((name) => tree.search([name])));
  return others.filter((_, index) => holders[index]?.length === 0);
}
