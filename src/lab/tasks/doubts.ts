import { diffArrays } from "diff";
import { wordsIn } from "../../domain/words.js";
import { total } from "../../exam/statistics.js";
import type { Origin } from "../../git/blame.js";
import type { Commit } from "../../git/past.js";
import { unique } from "../lists.js";
import { gained, holds, isCode, tokensIn, tokensOf } from "../tokens.js";
import { addsLine, daysBetween, type FileHunk, MAX_COMMIT_LINES, sizeOf } from "./history.js";
import { isAboutBehaviour, kindOf, reasonIn, revertedBy } from "./messages.js";

export const TOO_LARGE = "the change is too large for a task";

const MAX_FIX_LINES = 12;
const MAX_DAYS_TO_FIX = 730;
const MAX_FIX_HUNKS = 3;
const MIN_REASON_WORDS = 2;
const TOKENS_OF_CONTEXT = 2;
const EMPTY_WORDS =
  /^(?:(?:bug|hot)?fix(?:e[sd])?|bugs?|issues?|small|minor|an?|the|for|again|it|this|in|of|some|last|previous|commit|checkin|broken)$/i;

/** Why a fix names no single fault. `hunks` is undefined for one too large to read. */
export function doubtAboutFix(
  fix: Commit,
  hunks: readonly FileHunk[] | undefined,
  origins: readonly Origin[],
): string | undefined {
  const isRevert = kindOf(fix) === "revert";
  if (!isRevert && !isAboutBehaviour(fix)) return "the message is not about behaviour";
  if (!hunks || (!isRevert && isWide(hunks))) return "the fix is too large to point at one fault";
  if (hunks.every(onlyRewords)) return "it changes only comments, imports, layout or wording";
  if (hunks.every((hunk) => onlyRewords(hunk) || onlyRetypes(hunk))) return "it changes only declared types";
  if ([...wordsIn(reasonIn(fix))].filter((word) => !EMPTY_WORDS.test(word)).length < MIN_REASON_WORDS) {
    return "the message gives no reason";
  }
  const commits = unique(origins.map(({ commit }) => commit));
  if (commits.length !== 1) return "its lines do not come from one commit";
  return commits[0]?.startsWith(revertedBy(fix) ?? "") ? undefined : "blame and the message name different commits";
}

function isWide(hunks: readonly FileHunk[]): boolean {
  const lines = total(hunks, ({ removed, added }) => [...removed, ...added].filter(isCode).length);
  return lines > MAX_FIX_LINES || hunks.length > MAX_FIX_HUNKS;
}

function onlyRewords({ removed, added }: FileHunk): boolean {
  const withoutSentences = (lines: string[]): string =>
    tokensIn(lines)
      .map((token) => (/^".*\w \w+ \w/.test(token) ? '""' : token))
      .join(" ");
  return withoutSentences(removed) === withoutSentences(added);
}

const TYPE_WORD =
  /^(?:const|final|static|volatile|(?:un)?signed|int|long|short|char|void|\w+_t|U?LONG|DWORD|as|any|unknown|never|[()*])$/;
// In TypeScript: a type, a part of a conditional or generic one, or a signature with its result.
const TYPE_LINE =
  /^\s*(?:export )?(?:type|interface) |\b(?:extends|keyof|infer|never)\b|\): [^=]*$|^\s*(?:readonly )?\w+\?: /;

/** Such fixes mostly answer a compiler's warning, or offer a better type than one that worked. */
function onlyRetypes({ file, removed, added }: FileHunk): boolean {
  const [before, after] = [tokensIn(removed), tokensIn(added)];
  const edited = [...gained(before, after), ...gained(after, before)];
  if (edited.some((token) => /\w/.test(token)) && edited.every((token) => TYPE_WORD.test(token))) return true;
  return /\.[cm]?tsx?$/.test(file.path) && [...removed, ...added].filter(isCode).every((line) => TYPE_LINE.test(line));
}

export interface Trail {
  fix: Commit;
  hunks: readonly FileHunk[];
  origins: readonly Origin[];
  /** The commit that blame names, and its hunks. */
  change: Commit | undefined;
  written: readonly FileHunk[];
}

/** Why the commit that blame names may not have brought the fault. */
export function doubtAboutOrigin({ fix, hunks, origins, change, written }: Trail): string | undefined {
  if (!change?.base || change.isMerge) return "its lines come from a merge or from the oldest commit";
  if (sizeOf(change.files) > MAX_COMMIT_LINES) return TOO_LARGE;
  const wrote = ({ path, line }: Origin): boolean => written.some((hunk) => addsLine(hunk, path, line));
  const isRegression = restoresOldCode(hunks, written);
  if (!origins.every(wrote) || (!isRegression && wasThereBefore(hunks, origins, written))) {
    return "the faulty code is older than the commit that last touched it";
  }
  // By then a fix often follows a change in the language or in what is wanted, which no reviewer could foresee.
  return daysBetween(change, fix) > MAX_DAYS_TO_FIX ? "the fix came more than two years later" : undefined;
}

/** Whether the fix puts back what the change took out. */
export function restoresOldCode(hunks: readonly FileHunk[], written: readonly FileHunk[]): boolean {
  const old = tokensIn(written.flatMap(({ removed }) => removed));
  const now = tokensIn(written.flatMap(({ added }) => added));
  return hunks.some(({ removed, added }) =>
    editsIn(added, removed).some((edit) => holds(old, edit) && !holds(now, edit)),
  );
}

/** Blame stops at a commit that moved a line or edited another part of it. Then what the fix edited is on both sides. */
function wasThereBefore(hunks: readonly FileHunk[], origins: readonly Origin[], written: readonly FileHunk[]): boolean {
  const oldLines = written.flatMap(({ removed }) => removed);
  const old = tokensIn(oldLines);
  const edits = hunks.flatMap(({ removed, added }) => editsIn(removed, added));
  if (edits.some((edit) => holds(old, edit))) return true;
  const isLike = (one: string[], other: string[]): boolean =>
    gained(one, other).length + gained(other, one).length <= (one.length + other.length) / 3;
  return origins.some(({ text }) => isCode(text) && oldLines.some((line) => isLike(tokensOf(text), tokensOf(line))));
}

/** Each stretch of `before` that `after` does not keep, with the tokens around it. */
function editsIn(before: readonly string[], after: readonly string[]): string[][] {
  const tokens = tokensIn(before);
  const edits: string[][] = [];
  let at = 0;
  for (const { added, removed, count } of diffArrays(tokens, tokensIn(after))) {
    const end = added ? at : at + count;
    if (added || removed) edits.push(tokens.slice(Math.max(0, at - TOKENS_OF_CONTEXT), end + TOKENS_OF_CONTEXT));
    at = end;
  }
  return edits.filter(({ length }) => length > TOKENS_OF_CONTEXT);
}
