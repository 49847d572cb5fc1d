import type { Change, FileDiff } from "../../domain/change.js";
import { splitLines } from "../../domain/text.js";
import { Files } from "../../lookup/files.js";
import { languageOf } from "../../syntax/languages.js";

const RUN = 3;

const removedRuns = new WeakMap<Change, Promise<Set<string>>>();
const known = new WeakMap<FileDiff, Set<number>>();

/** The added lines that, three or more in a row, the change took from somewhere else. They are no news. */
export async function movedLines(change: Change, diff: FileDiff, text: string): Promise<ReadonlySet<number>> {
  const earlier = known.get(diff);
  if (earlier) return earlier;
  const removed = removedRuns.get(change) ?? readRemoved(change);
  removedRuns.set(change, removed);
  const taken = await removed;
  const moved = new Set(runsOf(diff.added, text).flatMap(({ key, lines }) => (taken.has(key) ? lines : [])));
  known.set(diff, moved);
  return moved;
}

async function readRemoved({ files, before }: Change): Promise<Set<string>> {
  const diffs = files.filter(({ removed, oldPath, opaque }) => removed.length >= RUN && !opaque && languageOf(oldPath));
  const old = Files.of(before);
  await old.preload(diffs.map(({ oldPath }) => oldPath));
  const keys = new Set<string>();
  for (const { oldPath, removed } of diffs) {
    for (const { key } of runsOf(removed, (await old.text(oldPath)) ?? "")) keys.add(key);
  }
  return keys;
}

/** Lines without a word, such as closing brackets, are passed over. */
function runsOf(numbers: readonly number[], text: string): { key: string; lines: number[] }[] {
  const lines = splitLines(text);
  const telling = numbers.filter((line) => /\w/.test(lines[line - 1] ?? ""));
  return telling.slice(RUN - 1).map((_, index) => {
    const run = telling.slice(index, index + RUN);
    return { key: run.map((line) => lines[line - 1]?.trim()).join("\n"), lines: run };
  });
}
