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

/** The identifiers that some lines use, and those of them that they call. */
export type Mentions = Record<"names" | "called", ReadonlySet<string>>;

// By the look of a line alone, which is enough for choosing what to show beside it.
const COMMENT = /(?:^|\s)(?:\/\/|# ).*|^\s*\/?\*+(?:\s.*|$)/;
const CALLED = /[\p{L}\p{N}_$]+(?=(?:<[\w, ]*>|!)?\()/gu;

export function mentionsIn(lines: readonly { text: string }[]): Mentions {
  const code = lines.map(({ text }) => ({ text: text.replace(COMMENT, "") }));
  const names = namesInCode(code);
  names.delete("_");
  const called = code.flatMap(({ text }) => text.match(CALLED) ?? []).filter((name) => names.has(name));
  return { names, called: new Set(called) };
}
