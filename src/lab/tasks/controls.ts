import { splitLines } from "../../domain/text.js";
import { textsNamed } from "../../git/afterwards.js";
import type { Commit } from "../../git/past.js";
import { holds, isCode } from "../tokens.js";
import { TOO_LARGE } from "./doubts.js";
import { daysBetween, type History, MAX_COMMIT_LINES, MAX_TASK_LINES, sizeOf } from "./history.js";
import { kindOf } from "./messages.js";
import type { Exclusion } from "./task.js";

const QUIET_DAYS = 90;

/** The commits whose every added line still stands at the tip, and that nothing points at. */
export async function mineControls(
  history: History,
  commits: readonly Commit[],
  tip: Commit,
  suspects: readonly string[],
): Promise<{ controls: Commit[]; excluded: Exclusion[] }> {
  const excluded: Exclusion[] = [];
  const passes =
    (doubt: (commit: Commit) => string | undefined) =>
    (commit: Commit): boolean => {
      const reason = doubt(commit);
      if (reason) excluded.push({ origin: "control", source: commit.id, text: commit.subject, reason });
      return !reason;
    };
  // A revert can name a commit by its first seven characters.
  const suspected = new Set(suspects.map((id) => id.slice(0, 7)));
  const candidates = commits
    .filter((commit) => commit.base && !kindOf(commit) && history.codeOf(commit).length > 0)
    .filter(
      passes((commit) => {
        if (suspected.has(commit.id.slice(0, 7))) return "a fix or a comment points at it";
        if (daysBetween(commit, tip) < QUIET_DAYS) return `it is less than ${QUIET_DAYS} days older than the tip`;
        return sizeOf(history.codeOf(commit)) > MAX_TASK_LINES || sizeOf(commit.files) > MAX_COMMIT_LINES
          ? TOO_LARGE
          : undefined;
      }),
    );
  await history.readPatches(candidates);
  const names = candidates.flatMap((commit) => history.codeOf(commit).map(({ path }) => `${tip.id}:${path}`));
  const trimmed = (lines: string[]): string[] => lines.map((line) => line.trim());
  const atTip = new Map(
    [...(await textsNamed(history.git, names))].map(([name, text]) => [name, trimmed(splitLines(text))]),
  );
  const controls = candidates.filter(
    passes((commit) => {
      const hunks = history.hunksOf(commit).filter(({ added }) => added.length > 0);
      if (!hunks.some(({ added }) => added.some(isCode))) return "it adds no code";
      const stands = hunks.every(({ file, added }) => holds(atTip.get(`${tip.id}:${file.path}`) ?? [], trimmed(added)));
      return stands ? undefined : "its lines were changed later";
    }),
  );
  return { controls, excluded };
}
