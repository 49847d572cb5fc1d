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

// By the look of a line alone, which can mistake code for a comment. So a call counts wherever it stands.
const HASH_COMMENT = /(?:^|\s)# .*/;
const SLASH_COMMENT = /(?:^|\s)\/\/.*|^\s*\/?\*+(?:\s.*|$)/;
const CALLED = /[\p{L}\p{N}_$]+(?=(?:<[\w, ]*>|!)?\()/gu;

export function mentionsIn(lines: readonly { text: string }[], language: string | null): Mentions {
  const comment = /^(?:python|ruby|shell)$/.test(language ?? "") ? HASH_COMMENT : SLASH_COMMENT;
  const called = namesInCode(lines.map(({ text }) => ({ text: text.match(CALLED)?.join(" ") ?? "" })));
  const names = new Set([...namesInCode(lines.map(({ text }) => ({ text: text.replace(comment, "") }))), ...called]);
  names.delete("_");
  return { names, called };
}
