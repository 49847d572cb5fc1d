import type { FileDiff, Side } from "./change.js";

export interface DiffLine {
  kind: "added" | "removed" | "unchanged";
  text: string;
  /** In the old text for a removed line, otherwise in the new. */
  line: number;
}

export interface UnitLine extends DiffLine {
  /** Lines of the file were left out above this one. */
  afterGap: boolean;
  /** An import or a constant that is read with the function but is no part of it. */
  outsideSymbol?: boolean;
}

export interface ChangedFile {
  diff: FileDiff;
  /** Null where we have no grammar. */
  language: string | null;
  before: string;
  after: string;
}

/** What a reviewer would look up in one file. */
export interface Reference {
  path: string;
  excerpts: string[];
  /** Functions that are named, but not shown. */
  otherNames: string[];
}

/** What the model reads in one go: the diff of one function, or of some lines outside any. */
export interface Unit {
  file: ChangedFile;
  /** The enclosing function, such as `Cart.total`; empty outside any. */
  symbol: string;
  lines: UnitLine[];
  /** The function or the file goes on below the last line. */
  continues: boolean;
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

export function symbolAt({ lines, symbol }: Unit, side: Side, line: number): string {
  const found = lines.find((other) => other.line === line && (other.kind === "removed") === (side === "old"));
  return found?.outsideSymbol ? "" : symbol;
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
