import { type Change, type FileDiff, MAX_FILE_BYTES, type Opacity } from "../domain/change.js";
import { blobSizes } from "./blobs.js";
import { type Entry, isRegular, type Patch, parseDiffOutput, type RawRecord } from "./diff-output.js";
import type { Git, Output } from "./run.js";
import { GitTree, INDEX, type Version } from "./tree.js";
import { vastDiff } from "./vast-diff.js";

export interface Base {
  /** A commit or a tree. */
  id: string;
  isMerge: boolean;
}

// Each of these overrides a setting of the user's that would change the output.
const PATCH_FLAGS = ["--raw", "--no-abbrev", "--patch", "--full-index", "--unified=0", "--inter-hunk-context=0"];
const DIFF_FLAGS = [
  ...["-z", "--no-color", "--no-ext-diff", "--no-textconv", "--no-relative", "--src-prefix=a/", "--dst-prefix=b/"],
  ...["--diff-algorithm=histogram", "--indent-heuristic", "--find-renames", "-l1000", "--ignore-cr-at-eol"],
  ...["--submodule=short", "--ignore-submodules=none", "-O/dev/null"],
];
// Git prints no patch for a file above the threshold, so a huge file costs nothing.
const DIFF_CONFIG = { "core.bigFileThreshold": String(MAX_FILE_BYTES) };
const MAX_PATCH_BYTES = 32 * 2 ** 20;

const MODES: Record<string, Opacity> = { "120000": "symlink", "160000": "submodule" };

export async function diffVersions(git: Git, base: Base, head: Version): Promise<Change> {
  const versions = head === INDEX ? ["--cached", base.id] : [base.id, head];
  const diff = (flags: string[]): Promise<Output> =>
    git.upTo(MAX_PATCH_BYTES, ["diff", ...flags, ...DIFF_FLAGS, ...versions, "--"], { config: DIFF_CONFIG });
  const { text, isCut } = await diff(PATCH_FLAGS);
  const { records, patchOf } = await (isCut ? vastDiff(text, diff, PATCH_FLAGS) : parseDiffOutput(text));
  const sizes = await sizesOf(git, records);
  const readable = (side: "before" | "after"): Map<string, string> => {
    const entries = records.map((record) => record[side]);
    const small = entries.filter((entry) => (sizes.get(entry.id) ?? Infinity) <= MAX_FILE_BYTES && isRegular(entry));
    return new Map(small.map(({ path, id }) => [path, id]));
  };
  return {
    files: records.map((record) => toFileDiff(record, patchOf(record), sizes)),
    before: new GitTree(git, base.id, readable("before")),
    after: new GitTree(git, head, readable("after")),
    resolvesMerge: base.isMerge,
  };
}

async function sizesOf(git: Git, records: readonly RawRecord[]): Promise<Map<string, number>> {
  const ids = records.flatMap(({ before, after }) => [before, after].filter(isRegular).map(({ id }) => id));
  const sizes = await blobSizes(git, ids);
  return new Map(ids.map((id, index) => [id, sizes[index] ?? 0]));
}

function toFileDiff(record: RawRecord, patch: Patch | undefined, sizes: ReadonlyMap<string, number>): FileDiff {
  const { before, after } = record;
  const status = statusOf(record);
  const opaque = opacityOf(record, patch, (entry) => sizes.get(entry.id) ?? 0);
  const { added, removed } = opaque || !patch ? { added: [], removed: [] } : patch;
  return { path: after.path, oldPath: before.path, status, added, removed, ...(opaque && { opaque }) };
}

function statusOf({ status, before }: RawRecord): FileDiff["status"] {
  if (status === "D") return "deleted";
  if (status === "R") return "renamed";
  return isRegular(before) ? "modified" : "added";
}

function opacityOf(record: RawRecord, patch: Patch | undefined, sizeOf: (entry: Entry) => number): Opacity | undefined {
  const { status, before, after } = record;
  if (status === "U") return "unmerged";
  const byMode = MODES[status === "D" ? before.mode : after.mode];
  if (byMode) return byMode;
  if (before.id === after.id) return undefined;
  if (Math.max(sizeOf(before), sizeOf(after)) > MAX_FILE_BYTES) return "too-large";
  return patch?.opaque;
}
