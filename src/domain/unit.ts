import type { FileDiff } from "./change.js";

export interface DiffLine {
  kind: "added" | "removed" | "unchanged";
  text: string;
  /** In the old text for a removed line, otherwise in the new. */
  line: number;
}

export interface UnitLine extends DiffLine {
  /** Lines of the file were left out above this one. */
  afterGap: boolean;
}

export interface ChangedFile {
  diff: FileDiff;
  /** Null where we have no grammar. */
  language: string | null;
  before: string;
  after: string;
}

/** Code from outside a unit that a reviewer would look up. */
export interface Excerpt {
  path: string;
  text: string;
}

/** What the model reads in one go: the diff of one function, or of some lines outside any. */
export interface Unit {
  file: ChangedFile;
  /** The enclosing function, such as `Cart.total`; empty outside any. */
  symbol: string;
  lines: UnitLine[];
  excerpts: Excerpt[];
  /** The names of the functions beside it. */
  siblings: string[];
}

export interface Skipped {
  path: string;
  reason: string;
}

export interface Region {
  path: string;
  line: number;
  endLine: number;
}

export interface NotReviewed extends Region {
  reason: string;
}

export function changedLines<Line extends DiffLine>(lines: readonly Line[]): Line[] {
  return lines.filter((line) => line.kind !== "unchanged");
}

/** The span of the added lines or, where there are none, of the removed ones. */
export function regionOfDiff({ path, added, removed }: Pick<FileDiff, "path" | "added" | "removed">): Region {
  const lines = added.length > 0 ? added : removed;
  return { path, line: lines[0] ?? 1, endLine: lines.at(-1) ?? 1 };
}

export function regionOfUnit({ file, lines }: Unit): Region {
  const numbersOf = (kind: DiffLine["kind"]): number[] => lines.filter((l) => l.kind === kind).map((l) => l.line);
  return regionOfDiff({ path: file.diff.path, added: numbersOf("added"), removed: numbersOf("removed") });
}
