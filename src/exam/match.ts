import type { Claim } from "../domain/claim.js";
import { wordsIn } from "../domain/words.js";
import type { Defect } from "./cases/case.js";
import { type Spot, spotKey } from "./spots.js";

const LINES_OF_SLACK = 1;
const TELLING_WORDS_NEEDED = 2;
const MIN_WORD_LENGTH = 3;
const FILLER = new Set(
  [
    "the and but for not now its any all are was were has have had been being does did this that these those with",
    "without when while where which who what than then there their them they from into onto out over also only just",
    "each every one other another some same such still already instead rather although though because since after",
    "before can will would should make made get gets use used using call called return returned code line function",
    "method value variable change changed new old file run wrong incorrect fail fault bug problem issue",
  ]
    .flatMap((words) => words.split(" "))
    .map(stem),
);

type Said = Pick<Claim, "path" | "place" | "evidence" | "message" | "symbol">;

/** A hit needs the right place and the right reason. */
export function isHit(claim: Said, defect: Defect, spots: Readonly<Record<string, Spot>>): boolean {
  const spot = spots[spotKey(claim)];
  return !!spot && isAt(claim, spot, defect) && givesReason(claim, spot, defect);
}

export function isAt({ path, evidence }: Pick<Said, "path" | "evidence">, { line }: Spot, defect: Defect): boolean {
  const [first, last] = defect.lines;
  return [{ path, line }, ...evidence].some(
    (at) => at.path === defect.path && at.line >= first - LINES_OF_SLACK && at.line <= last + LINES_OF_SLACK,
  );
}

/**
 * The message must hold one of the label's keywords or two words of its summary. Copying takes no understanding:
 * words of the quoted line, the function's name and the path do not count, and one must not be in the new code around.
 */
function givesReason({ message, place, symbol, path }: Said, { around }: Spot, defect: Defect): boolean {
  if (defect.mustName && !message.includes(defect.mustName)) return false;
  const [said, given, copied] = [stemsIn(message), stemsIn(`${place?.quote} ${symbol} ${path}`), stemsIn(around)];
  const isTelling = (word: string): boolean => said.has(word) && !given.has(word) && !FILLER.has(word);
  const keywords = defect.keywords
    .map((keyword) => [...stemsIn(keyword)])
    .flatMap((parts) => (parts.every((part) => said.has(part)) ? parts.filter(isTelling) : []));
  const shared = [...stemsIn(defect.summary)].filter((word) => word.length >= MIN_WORD_LENGTH && isTelling(word));
  const isEnough = keywords.length > 0 || shared.length >= TELLING_WORDS_NEEDED;
  return isEnough && [...keywords, ...shared].some((word) => !copied.has(word));
}

function stemsIn(text: string): Set<string> {
  return new Set([...wordsIn(text)].map((word) => (/^\p{Lu}?\p{Ll}+$/u.test(word) ? stem(word.toLowerCase()) : word)));
}

/** Enough to join "closes", "closed" and "closing". Names in camelCase or snake_case are compared whole. */
function stem(word: string): string {
  return word.replace(/(?<=...)(?:ies|ied)$/, "y").replace(/(?<=...)(?:ing|ed|es|e|(?<!s)s)$/, "");
}
