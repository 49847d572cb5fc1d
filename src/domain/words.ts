const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** The distinct identifiers of a text, in order of first use. */
export function wordsIn(text: string): Set<string> {
  return new Set(text.match(WORD));
}
