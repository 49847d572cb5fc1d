import type { Claim } from "../domain/claim.js";
import { wordsIn } from "../domain/words.js";
import type { Attempt } from "./attempt.js";
import type { Defect } from "./cases/case.js";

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

/** A hit needs the right place and the right reason. */
export function isHit(claim: Claim, defect: Defect, { removedAt }: Pick<Attempt, "removedAt">): boolean {
  return isAt(claim, defect, removedAt) && givesReason(claim, defect);
}

function isAt({ path, place, evidence }: Claim, defect: Defect, removedAt: Attempt["removedAt"]): boolean {
  if (!place) return false;
  const line = place.side === "old" ? (removedAt[`${place.line}:${path}`] ?? NaN) : place.line;
  const [first, last] = defect.lines;
  return [{ path, line }, ...evidence].some(
    (spot) => spot.path === defect.path && spot.line >= first - LINES_OF_SLACK && spot.line <= last + LINES_OF_SLACK,
  );
}

/**
 * The message must hold one of the label's keywords or two words of its summary. Words of the quoted line,
 * the function's name and the path do not count, as repeating those takes no understanding.
 */
function givesReason({ message, place, symbol, path }: Claim, { summary, keywords, mustName }: Defect): boolean {
  if (mustName && !message.includes(mustName)) return false;
  const given = stemsIn(`${place?.quote} ${symbol} ${path}`);
  const said = stemsIn(message);
  const isTelling = (word: string): boolean => said.has(word) && !given.has(word) && !FILLER.has(word);
  const namesKeyword = keywords.some((keyword) => {
    const parts = [...stemsIn(keyword)];
    return parts.every((part) => said.has(part)) && parts.some(isTelling);
  });
  const shared = [...stemsIn(summary)].filter((word) => word.length >= MIN_WORD_LENGTH && isTelling(word));
  return namesKeyword || shared.length >= TELLING_WORDS_NEEDED;
}

function stemsIn(text: string): Set<string> {
  return new Set([...wordsIn(text)].map((word) => (/^\p{Lu}?\p{Ll}+$/u.test(word) ? stem(word.toLowerCase()) : word)));
}

/** Enough to join "closes", "closed" and "closing". Names in camelCase or snake_case are compared whole. */
function stem(word: string): string {
  return word.replace(/(?<=...)(?:ies|ied)$/, "y").replace(/(?<=...)(?:ing|ed|es|e|(?<!s)s)$/, "");
}
