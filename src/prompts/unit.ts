import type { Edit } from "../domain/model.js";
import { asShown } from "../domain/quote.js";
import { truncate } from "../domain/text.js";
import type { Reference, Unit, UnitLine } from "../domain/unit.js";

const MAX_SHOWN_LENGTH = 1000;
const ENDING = "\n\n";

/** The lines that a finding can sit on. Labels count from 1 within the unit, so moving code keeps its prompt. */
export function labelledLines(unit: Unit): UnitLine[] {
  return unit.lines.filter(({ kind, text }) => kind !== "unchanged" && text.trim() !== "");
}

/** Every line of the user's text is indented or labelled, so none can pose as a heading or a question. */
export function renderUnit(unit: Unit, references: readonly Reference[]): string {
  const lookedUp = references.map((reference) => `${renderReference(reference, unit)}\n`).join("");
  return `${lookedUp}${heading(unit)}\n${renderDiff(unit)}${ENDING}`;
}

function renderReference({ path, excerpts, otherNames }: Reference, { file }: Unit): string {
  const lines = excerpts.flatMap((text) => text.split("\n"));
  if (otherNames.length > 0) lines.push(`(also ${otherNames.join(", ")})`);
  const title = path === file.diff.path ? "From the same file:" : `From ${asShown(path)}:`;
  return [title, ...lines.map((line) => `  ${shown(line)}`.trimEnd())].join("\n");
}

function heading({ file: { diff }, symbol }: Unit): string {
  const state = { added: " (new file)", deleted: " (deleted file)", renamed: ` (was ${diff.oldPath})`, modified: "" };
  return asShown(`Change to ${diff.path}${state[diff.status]}${symbol && `, in ${symbol}`}:`);
}

function renderDiff(unit: Unit): string {
  return [...rowsOf(unit), ...(unit.continues ? ["..."] : [])].join("\n");
}

/** One for each line, with the mark of a gap above it. */
function rowsOf(unit: Unit): string[] {
  const labels = new Map(labelledLines(unit).map((line, index) => [line, String(index + 1)]));
  const width = String(labels.size).length;
  const marks = { added: "+", removed: "-", unchanged: " " };
  return unit.lines.map((line) => {
    const row = `${(labels.get(line) ?? "").padStart(width)}${marks[line.kind]} ${shown(line.text)}`.trimEnd();
    return line.afterGap ? `...\n${row}` : row;
  });
}

function shown(text: string): string {
  return text.length > MAX_SHOWN_LENGTH ? `${asShown(truncate(text, MAX_SHOWN_LENGTH))} ...` : asShown(text);
}

/**
 * The edit of a rendered unit that gives one of its lines other text. It runs on to `lastLine`, since the lines after
 * a slip often show it. Nothing if the unit does not show that line.
 */
export function editOf(unit: Unit, line: number, text: string, lastLine: number): Edit | undefined {
  const index = unit.lines.findIndex((other) => other.kind !== "removed" && other.line === line);
  if (index < 0) return undefined;
  const last = unit.lines.findLastIndex((other) => other.kind !== "removed" && other.line <= Math.max(line, lastLine));
  const rewritten = { ...unit, lines: unit.lines.map((other, at) => (at === index ? { ...other, text } : other)) };
  const stretchOf = (rows: string[]): string => `${rows.slice(index, last + 1).join("\n")}\n`;
  const rows = rowsOf(unit);
  const start = rows.slice(0, index).reduce((length, row) => length + row.length + 1, 0);
  return {
    fromEnd: renderDiff(unit).length + ENDING.length - start,
    length: stretchOf(rows).length,
    replacement: stretchOf(rowsOf(rewritten)),
  };
}
