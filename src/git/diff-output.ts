import parseDiff from "parse-diff";
import type { Opacity } from "../domain/change.js";
import { keepToTime } from "../domain/pace.js";

export interface Entry {
  path: string;
  mode: string;
  id: string;
}

export interface RawRecord {
  status: string;
  before: Entry;
  after: Entry;
}

export interface Patch {
  added: number[];
  removed: number[];
  opaque?: Opacity;
}

export interface DiffOutput {
  records: RawRecord[];
  /** The changed lines between two blobs. Undefined where git printed nothing for them. */
  patchOf(record: RawRecord): Patch | undefined;
}

export const isRegular = ({ mode }: Entry): boolean => mode.startsWith("100");

export async function parseDiffOutput(output: string): Promise<DiffOutput> {
  const rawEnd = output.indexOf("\0\0");
  const patches = await parsePatches(rawEnd < 0 ? "" : output.slice(rawEnd + 2));
  // A type change is printed as a deletion and an addition, and only the regular side matters.
  const idOf = (entry: Entry): string => (isRegular(entry) ? entry.id : "0".repeat(entry.id.length));
  return {
    records: parseRecords(output),
    patchOf: ({ before, after }) => patches.get(`${idOf(before)}..${idOf(after)}`),
  };
}

// :100644 100644 OLD_ID NEW_ID M\0path\0:100644 100644 OLD_ID NEW_ID R90\0old path\0new path\0\0diff --git ...
export function parseRecords(output: string): RawRecord[] {
  const [raw = ""] = output.split("\0\0", 1);
  const fields = raw.split("\0").filter(Boolean);
  const records: RawRecord[] = [];
  for (let next = 0; next < fields.length; ) {
    const take = (): string => fields[next++] ?? "";
    const [oldMode = "", newMode = "", oldId = "", newId = "", score = ""] = take().slice(1).split(" ");
    const status = score.charAt(0);
    const oldPath = take();
    const path = status === "R" ? take() : oldPath;
    records.push({
      status,
      before: { path: oldPath, mode: oldMode, id: oldId },
      after: { path, mode: newMode, id: newId },
    });
  }
  return records;
}

// parse-diff gives a binary file no hunks and no flag, just as it does one where only line endings changed.
const BINARY_PATCH = /\nindex \w+\.\.\w+(?: \d+)?\nBinary files /;
/** No line of a file can look like this, since each is printed after a sign. */
export const FILE_START = "\ndiff --git ";

/** Keyed by blob ids, since parse-diff misreads awkward file names. */
async function parsePatches(text: string): Promise<Map<string, Patch>> {
  const patches = new Map<string, Patch>();
  // One file at a time, as parse-diff makes an object of every line.
  for (const part of `\n${text}`.split(FILE_START).slice(1)) {
    await keepToTime();
    const [file] = parseDiff(`diff --git ${part}`);
    const ids = file?.index?.[0];
    // The same blobs can be binary under one name and text under another; never lose the text.
    if (!ids || (patches.has(ids) && file.chunks.length === 0)) continue;
    const patch: Patch = { added: [], removed: [] };
    if (file.chunks.length === 0 && BINARY_PATCH.test(part)) patch.opaque = "binary";
    for (const change of file.chunks.flatMap((chunk) => chunk.changes)) {
      // `\ No newline at end of file` comes back as a second copy of the line before it.
      if (change.type === "normal" || change.content.startsWith("\\")) continue;
      (change.type === "add" ? patch.added : patch.removed).push(change.ln);
    }
    patches.set(ids, patch);
  }
  return patches;
}
