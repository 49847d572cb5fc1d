import { diffArrays } from "diff";
import type { Change, FileDiff, Tree } from "../domain/change.js";
import { Listing } from "../domain/listing.js";
import { splitLines } from "../domain/text.js";
import { wordsIn } from "../domain/words.js";
import { redactAll } from "../secrets/redact.js";

/** `written` holds the files that the change writes over `before`; null deletes one. */
export function memoryChange(before: Record<string, string>, written: Record<string, string | null>): Change {
  const [oldFiles, newFiles] = [new Map(Object.entries(before)), new Map(Object.entries(before))];
  const files: FileDiff[] = [];
  for (const [path, text] of Object.entries(written)) {
    if (text === null) newFiles.delete(path);
    else newFiles.set(path, text);
    if (oldFiles.get(path) !== newFiles.get(path)) files.push(diffFile(path, oldFiles.get(path), newFiles.get(path)));
  }
  files.sort((a, b) => (a.path < b.path ? -1 : 1));
  return { files, before: memoryTree(oldFiles), after: memoryTree(newFiles), resolvesMerge: false };
}

function diffFile(path: string, before: string | undefined, after: string | undefined): FileDiff {
  const status = before === undefined ? "added" : after === undefined ? "deleted" : "modified";
  const diff: FileDiff = { path, oldPath: path, status, added: [], removed: [] };
  let [oldLine, newLine] = [0, 0];
  for (const { added, removed, count } of diffArrays(splitLines(before ?? ""), splitLines(after ?? ""))) {
    for (let step = 0; step < count; step++) {
      if (!added) oldLine++;
      if (!removed) newLine++;
      if (added) diff.added.push(newLine);
      if (removed) diff.removed.push(oldLine);
    }
  }
  return diff;
}

function memoryTree(files: ReadonlyMap<string, string>): Tree {
  return {
    paths: async () => new Listing(files.keys()),
    read: (paths) => redactAll([...files].filter(([path]) => paths.includes(path))),
    search: async (words) =>
      [...files].flatMap(([path, text]) => {
        const present = wordsIn(text);
        return words.some((word) => present.has(word)) ? [path] : [];
      }),
  };
}
