import { diffArrays } from "diff";
import { splitLines } from "../../domain/text.js";
import { textsNamed } from "../../git/afterwards.js";
import { presentCommits } from "../../git/commit-ids.js";
import { type Commit, readCommits } from "../../git/past.js";
import { mainline, placeOnMainline, pullRequestTips } from "../../git/pull-requests.js";
import { groupBy, unique } from "../lists.js";
import { inParallel } from "../progress.js";
import type { Row } from "../rows.js";
import { tokensIn } from "../tokens.js";
import { type Comment, doubtAboutComment, pullNumberOf, summaryOf } from "./comments.js";
import { TOO_LARGE } from "./doubts.js";
import { addsLine, type History, MAX_COMMIT_LINES, sizeOf } from "./history.js";
import { keywordsOf, type Mined, type Traced } from "./mined.js";

/** One version of a pull request that was commented on. */
interface Round {
  change: Commit;
  /** The versions that followed, oldest first. */
  later: string[];
}

/** Each commit of a pull request that has comments is a round, and a comment counts if its lines then changed. */
export async function mineComments(
  history: History,
  rows: readonly Row<Comment>[],
  commits: readonly Commit[],
  tip: string,
): Promise<Mined> {
  const { git, onProgress } = history;
  const comments = rows.map(({ data }) => data).sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));
  if (comments.length === 0) return { traced: [], excluded: [], suspects: [] };
  const present = await presentCommits(git, unique(comments.map((comment) => comment.original_commit_id)));
  const [line, tips] = [await mainline(git, tip), await pullRequestTips(git)];
  const squashed = new Map(commits.map(({ id, subject }) => [Number(/\(#(\d+)\)$/.exec(subject)?.[1]), id]));
  const pulls = groupBy(comments, pullNumberOf);

  async function roundOf(first: Comment): Promise<Round | undefined> {
    const [head, pull] = [first.original_commit_id, pullNumberOf(first)];
    const { base, mergedIn } = present.has(head) ? await placeOnMainline(git, head, line) : {};
    const [change] = base ? await readCommits(git, [{ id: head, base }]) : [];
    const heads = unique(pulls.get(pull)?.map((comment) => comment.original_commit_id) ?? []);
    const versions = [...heads.slice(heads.indexOf(head) + 1), tips.get(pull), mergedIn, squashed.get(pull)];
    return change && { change, later: unique(versions.flatMap((id) => (id && id !== head ? id : []))) };
  }

  const groups = [...groupBy(comments, (comment) => `${pullNumberOf(comment)} ${comment.original_commit_id}`).values()];
  const rounds = await inParallel(
    "placing review rounds",
    groups,
    onProgress,
    async ([first]) => first && roundOf(first),
  );
  await history.readPatches(rounds.flatMap((round) => round?.change ?? []));
  const pairs = groups.flatMap((group, index) => group.map((comment) => ({ comment, round: rounds[index] })));
  const mined: Mined = { traced: [], excluded: [], suspects: [...present] };
  const results = await inParallel("reading comments", pairs, onProgress, async ({ comment, round }) => ({
    comment,
    result:
      doubtAboutComment(comment) ??
      (round ? await trace(history, comment, round) : "its commit or its base is not in this clone"),
  }));
  for (const { comment, result } of results) {
    if (typeof result !== "string") mined.traced.push(result);
    else mined.excluded.push({ origin: "comment", source: sourceOf(comment), text: comment.body, reason: result });
  }
  return mined;
}

const sourceOf = ({ html_url, id }: Comment): string => html_url ?? `comment ${id}`;

/** The fault, or why there is none. */
async function trace(history: History, comment: Comment, { change, later }: Round): Promise<Traced | string> {
  const { path } = comment;
  const last = comment.original_line ?? 1;
  const first = Math.min(comment.original_start_line ?? last, last);
  if (!history.isProduct(path)) return "it is not on the product's source";
  if (sizeOf(change.files) > MAX_COMMIT_LINES) return TOO_LARGE;
  const texts = await textsNamed(
    history.git,
    [change.id, ...later].map((id) => `${id}:${path}`),
  );
  const lines = splitLines(texts.get(`${change.id}:${path}`) ?? "");
  const hunks = history.hunksOf(change);
  const isAdded = lines
    .slice(first - 1, last)
    .some((_, offset) => hunks.some((hunk) => addsLine(hunk, path, first + offset)));
  if (!isAdded) return "it is not on a line that the change added";
  for (const fixedBy of later) {
    const text = texts.get(`${fixedBy}:${path}`);
    const { rejected, accepted } = editAt(lines, splitLines(text ?? ""), first, last);
    if (text === undefined || tokensIn(rejected).join(" ") === tokensIn(accepted).join(" ")) continue;
    const places = [{ path, lines: [first, last] as [number, number], quote: lines[first - 1]?.trim() ?? "" }];
    const said = { source: sourceOf(comment), text: comment.body, summary: summaryOf(comment) };
    const remedy = { keywords: keywordsOf(rejected, accepted), fixedBy, rejected, accepted };
    return {
      change,
      fault: { id: `c${comment.id}`, origin: "comment", evidence: "strong", ...said, places, ...remedy },
    };
  }
  return "no later version in this clone changed its lines";
}

/** What became of some lines: those that went, and those that came among or beside them. */
export function editAt(
  before: string[],
  after: string[],
  first: number,
  last: number,
): { rejected: string[]; accepted: string[] } {
  const edit = { rejected: [] as string[], accepted: [] as string[] };
  let line = 1;
  let followsOurs = false;
  for (const { added, removed, count, value } of diffArrays(before, after)) {
    if (added && (followsOurs || (line >= first && line <= last + 1))) edit.accepted.push(...value);
    followsOurs = removed && line <= last && line + count > first;
    if (followsOurs) edit.rejected.push(...value);
    if (!added) line += count;
  }
  return edit;
}
