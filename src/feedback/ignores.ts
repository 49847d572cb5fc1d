import type { FileDiff } from "../domain/change.js";
import { RUBRICS } from "../domain/claim.js";
import type { Finding } from "../domain/report.js";
import { type CommentLine, commentLines } from "./comments.js";

export interface Ignore {
  line: number;
  reason: string;
}

type Place = Pick<Finding, "id" | "rubric" | "check" | "side" | "line">;
export type IgnoreFinder = (finding: Place) => Ignore | undefined;

const MARKER = "review-ignore";
// It starts the comment, or follows another tool's as in `# noqa  # review-ignore`.
const DIRECTIVE = new RegExp(`(?:^|\\s(?:#|//)\\s*)${MARKER}(?![\\w-])(.*)$`);
// `review-ignore correctness/question, efficiency: the table's name is a constant`
const NAME = `(?:[a-z-]+/[\\w/-]+|${RUBRICS.join("|")}|[0-9a-f]{10})(?![\\w-])`;
const NAMES = new RegExp(`^[\\s([]*(${NAME}(?:[\\s,]+${NAME})*)[)\\]]?`);

/** Reads the `review-ignore` comments in the new text of a file. */
export async function ignoresIn(diff: FileDiff, text: string): Promise<IgnoreFinder> {
  const comments = text.includes(MARKER) ? await commentLines(diff.path, text) : [];
  return (finding) =>
    (finding.side === "new" ? commentsOn(finding.line, comments) : commentsInPlaceOf(finding.line, diff, comments))
      .map((comment) => ignoreOf(comment, finding))
      .find(Boolean);
}

/** Those on the line itself, and the unbroken run of comments above it. */
function commentsOn(line: number, comments: readonly CommentLine[]): CommentLine[] {
  const alone = new Set(comments.filter((comment) => comment.alone).map((comment) => comment.line));
  let first = line;
  while (alone.has(first - 1)) first--;
  return comments.filter((comment) => comment.line >= first && comment.line <= line);
}

/** A removed line cannot hold a comment, so one that was added where it stood speaks for it. */
function commentsInPlaceOf(
  line: number,
  { added, removed }: FileDiff,
  comments: readonly CommentLine[],
): CommentLine[] {
  const keptBefore = (at: number, changed: number[]): number => at - changed.filter((other) => other <= at).length;
  const place = keptBefore(line, removed);
  return comments.filter((comment) => added.includes(comment.line) && keptBefore(comment.line, added) === place);
}

function ignoreOf({ line, text }: CommentLine, { id, rubric, check }: Place): Ignore | undefined {
  const rest = DIRECTIVE.exec(text)?.[1];
  if (rest === undefined) return undefined;
  const [scope = "", names] = NAMES.exec(rest) ?? [];
  if (names && !names.split(/[\s,]+/).some((name) => [id, rubric, check].includes(name))) return undefined;
  return { line, reason: rest.slice(scope.length).replace(/^[\s:,–—-]+/, "") };
}
