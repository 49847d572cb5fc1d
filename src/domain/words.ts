const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** The distinct identifiers of a text, in order of first use. */
export function wordsIn(text: string): Set<string> {
  return new Set(text.match(WORD));
}

const PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+/gu;

/** `maxHTTPRetries` and `MAX_HTTP_RETRIES` give `max`, `http` and `retries`. */
export function partsOfName(name: string): string[] {
  return (name.match(PART) ?? []).map((part) => part.toLowerCase());
}

export function singular(word: string): string {
  return word.replace(/ies$/, "y").replace(/(?<=ss|x|ch|sh|tus)es$|(?<![su])s$/, "");
}
