import { ReviewError } from "../domain/errors.js";
import {
  type DiffOutput,
  FILE_START,
  type Patch,
  parseDiffOutput,
  parseRecords,
  type RawRecord,
} from "./diff-output.js";
import type { Output } from "./run.js";

const MAX_WHOLE_FILE_LINES = 5_000_000;
const LEFT_OUT: Patch = { added: [], removed: [], opaque: "change-too-large" };

/**
 * For a patch too long to hold. Most such patches add or delete whole files, for which a count of lines is enough,
 * so a committed `node_modules` does not hide the edits that come after it.
 */
export async function vastDiff(
  cutPatch: string,
  diff: (flags: string[]) => Promise<Output>,
  patchFlags: string[],
): Promise<DiffOutput> {
  if (!cutPatch.includes("\0\0")) throw new ReviewError("The change has too many files to list; split it.");
  const records = parseRecords(cutPatch);
  const [counts, edits] = await Promise.all([
    diff(["--numstat", "--diff-filter=AD"]),
    diff([...patchFlags, "--diff-filter=ad"]),
  ]);
  const lineCounts = parseCounts(counts.text);
  const edited = await parseDiffOutput(edits.isCut ? withoutLastFile(edits.text) : edits.text);
  const patchOf = (record: RawRecord): Patch | undefined => {
    if (record.status !== "A" && record.status !== "D")
      return edited.patchOf(record) ?? (edits.isCut ? LEFT_OUT : undefined);
    const count = lineCounts.get(record.after.path);
    if (count === undefined) return LEFT_OUT;
    if (count === "binary") return { added: [], removed: [], opaque: count };
    const lines = Array.from({ length: count }, (_, index) => index + 1);
    return record.status === "A" ? { added: lines, removed: [] } : { added: [], removed: lines };
  };
  return { records, patchOf };
}

function withoutLastFile(patch: string): string {
  return patch.slice(0, patch.lastIndexOf(FILE_START) + 1);
}

// `12\t0\tpath\0`, or `-\t-\tpath\0` for a binary file.
const COUNT = /(?:(\d+)\t(\d+)|-\t-)\t([^\0]*)\0/g;

/** The smallest files first, up to the limit. */
function parseCounts(output: string): Map<string, number | "binary"> {
  const files = [...output.matchAll(COUNT)].map(([, added, removed, path = ""]) => ({
    path,
    isBinary: added === undefined,
    count: Number(added ?? 0) + Number(removed ?? 0),
  }));
  const counts = new Map<string, number | "binary">();
  let room = MAX_WHOLE_FILE_LINES;
  for (const { path, isBinary, count } of files.sort((a, b) => a.count - b.count)) {
    room -= count;
    if (room >= 0) counts.set(path, isBinary ? "binary" : count);
  }
  return counts;
}
