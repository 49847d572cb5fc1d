import type { Tree } from "../domain/change.js";
import type { Unit } from "../domain/unit.js";
import { wordsIn } from "../domain/words.js";
import { isKeyword } from "../syntax/keywords.js";

const STRING = /"[^"]*"|(?<!\w)'[^']*'/g;
// "without `escapeHtml`" and "`close()` is never called" say that the code lacks something, which need not exist.
const SAID_TO_BE_ABSENT = [
  /\b(?:without|missing|lacks|omits|no|not|never|instead of|rather than|use|unlike)\s+(?:\w+\s+){0,2}`[^`]*`/gi,
  /`[^`]*`(?= (?:(?:is|are|was|gets) )?(?:never|not|missing|absent)\b)/g,
];
const CODE_SPAN = /`([^`]+)`/g;
const COMPOUND = /^[a-z_$]\w*?(?:[A-Z][a-z]|[a-z\d]_[a-z])/;
const CALLED = /(?<![.\w$])([A-Za-z_$][\w$]*)\(/g;
// What programs do and hold at run time, such as `TypeError`, `Set` or `ENOENT`, rather than code that someone wrote.
const RUNTIME_NAME =
  /(?:Error|Exception|NoneType)$|^(?:[A-Z][a-z]+|undefined|finally|defer|break|NULL|NaN|panic|E[A-Z]+)$/;

/** The names in a message that can only be code: those in backticks, called, or in camelCase or snake_case. */
function namesIn(message: string): string[] {
  const text = [STRING, ...SAID_TO_BE_ABSENT].reduce((rest, pattern) => rest.replace(pattern, " "), message);
  const spans = [...text.matchAll(CODE_SPAN)].map(([, span = ""]) => span);
  const names = [
    ...spans.filter((span) => /^[A-Za-z_$][\w$]*$/.test(span)),
    ...spans.flatMap((span) => [...span.matchAll(CALLED)].map(([, name = ""]) => name)),
    ...[...wordsIn(text)].filter((word) => COMPOUND.test(word)),
  ];
  return [...new Set(names)].filter((name) => !RUNTIME_NAME.test(name) && !isKeyword(name));
}

/** Those of them that are in neither version of the file, nor anywhere else in the tree. */
export async function unknownNames(message: string, { file }: Unit, tree: Tree): Promise<string[]> {
  const inFile = wordsIn([file.diff.path, file.before, file.after].join("\n"));
  const others = namesIn(message).filter((name) => !inFile.has(name));
  const holders = await Promise.all(others.map((name) => tree.search([name])));
  return others.filter((_, index) => holders[index]?.length === 0);
}
