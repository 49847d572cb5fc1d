import type { Change, FileDiff } from "../domain/change.js";
import type { Finding } from "../domain/report.js";
import { changedBlobId, versionId } from "../git/provenance.js";
import type { Anchor } from "./record.js";

export interface ChangedFile {
  change: Change;
  diff: FileDiff;
}

// These are read from trees that last only as long as the review.
const UNCOMMITTED = ["working", "patch"];

export function changedFiles(changes: readonly Change[]): ChangedFile[] {
  return changes.flatMap((change) => change.files.map((diff) => ({ change, diff })));
}

/** A push can change one path on several branches, and then the line tells them apart. */
export function fileOf({ path, side, line }: Finding, files: readonly ChangedFile[]): ChangedFile | undefined {
  const named = files.filter(({ diff }) => diff.path === path);
  return named.find(({ diff }) => (side === "old" ? diff.removed : diff.added).includes(line)) ?? named[0];
}

export function anchorOf({ side, line, quote }: Finding, { change, diff }: ChangedFile, selection: string): Anchor {
  return {
    selection,
    base: versionId(change.before),
    head: UNCOMMITTED.includes(selection) ? null : versionId(change.after),
    oldPath: diff.oldPath,
    oldBlob: changedBlobId(change.before, diff.oldPath),
    path: diff.path,
    blob: changedBlobId(change.after, diff.path),
    side,
    line,
    quote,
  };
}
