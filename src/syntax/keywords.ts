import { wordsIn } from "../domain/words.js";

// The commonest keywords of our languages. Two pieces of code that share only these have nothing in common.
const KEYWORDS = new Set(
  [
    "import from as use require export module exports type const let var static final public private pub mut new",
    "def fn func function class async await return if else for in of while try catch self this not and or is",
    "null nil None true false True False",
  ].flatMap((words) => words.split(" ")),
);

export const isKeyword = (word: string): boolean => KEYWORDS.has(word);

/** The distinct identifiers of some lines, without keywords. */
export function namesInCode(lines: readonly { text: string }[]): Set<string> {
  return new Set([...wordsIn(lines.map(({ text }) => text).join("\n"))].filter((word) => !isKeyword(word)));
}
