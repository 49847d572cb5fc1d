import parseDiff from "parse-diff";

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
  isBinary: boolean;
}

export interface DiffOutput {
  records: RawRecord[];
  /** The changed lines between two blobs. Undefined where git printed nothing for them. */
  patchOf(record: RawRecord): Patch | undefined;
}

export const isRegular = ({ mode }: Entry): boolean => mode.startsWith("100");

// :100644 100644 OLD_ID NEW_ID M\0path\0:100644 100644 OLD_ID NEW_ID R90\0old path\0new path\0\0diff --git ...
export function parseDiffOutput(output: string): DiffOutput {
  const rawEnd = output.indexOf("\0\0");
  const fields = (rawEnd < 0 ? output : output.slice(0, rawEnd)).split("\0").filter(Boolean);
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
  const patches = parsePatches(rawEnd < 0 ? "" : output.slice(rawEnd + 2));
  // A type change is printed as a deletion and an addition, and only the regular side matters.
  const idOf = (entry: Entry): string => (isRegular(entry) ? entry.id : "0".repeat(entry.id.length));
  return { records, patchOf: ({ before, after }) => patches.get(`${idOf(before)}..${idOf(after)}`) };
}

// parse-diff gives a binary file no hunks and no flag, just as it does one where only line endings changed.
const BINARY_PATCH = /\nindex (\w+\.\.\w+)(?: \d+)?\nBinary files /g;

/** Keyed by blob ids, since parse-diff misreads awkward file names. */
function parsePatches(text: string): Map<string, Patch> {
  const patches = new Map<string, Patch>();
  const binary = new Set([...text.matchAll(BINARY_PATCH)].map(([, ids]) => ids));
  for (const file of parseDiff(text)) {
    const ids = file.index?.[0];
    // The same blobs can be binary under one name and text under another; never lose the text.
    if (!ids || (patches.has(ids) && file.chunks.length === 0)) continue;
    const patch: Patch = { added: [], removed: [], isBinary: file.chunks.length === 0 && binary.has(ids) };
    for (const change of file.chunks.flatMap((chunk) => chunk.changes)) {
      // `\ No newline at end of file` comes back as a second copy of the line before it.
      if (change.type === "normal" || change.content.startsWith("\\")) continue;
      (change.type === "add" ? patch.added : patch.removed).push(change.ln);
    }
    patches.set(ids, patch);
  }
  return patches;
}
