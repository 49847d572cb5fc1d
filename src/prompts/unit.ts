import { asShown } from "../domain/quote.js";
import { truncate } from "../domain/text.js";
import type { Excerpt, Unit, UnitLine } from "../domain/unit.js";

const MAX_SHOWN_LENGTH = 1000;

/** The lines that a finding can sit on. Labels count from 1 within the unit, so moving code keeps its prompt. */
export function labelledLines(unit: Unit): UnitLine[] {
  return unit.lines.filter(({ kind, text }) => kind !== "unchanged" && text.trim() !== "");
}

/** Every line of the user's text is indented or labelled, so none can pose as a heading or a question. */
export function renderUnit(unit: Unit): string {
  const sections = [...renderExcerpts(unit.excerpts), `${heading(unit)}\n${renderDiff(unit)}`];
  return `${sections.join("\n\n")}\n\n`;
}

function renderExcerpts(excerpts: readonly Excerpt[]): string[] {
  return [...new Set(excerpts.map(({ path }) => path))].map((path) => {
    const lines = excerpts.filter((excerpt) => excerpt.path === path).flatMap(({ text }) => text.split("\n"));
    return [`For reference, from ${asShown(path)}:`, ...lines.map((line) => `  ${shown(line)}`.trimEnd())].join("\n");
  });
}

function heading({ file: { diff }, symbol, siblings }: Unit): string {
  const state = { added: " (new file)", deleted: " (deleted file)", renamed: ` (was ${diff.oldPath})`, modified: "" };
  const place = `Change to ${diff.path}${state[diff.status]}${symbol && `, in ${symbol}`}`;
  return asShown(`${place}${siblings.length > 0 ? ` (beside ${siblings.join(", ")})` : ""}:`);
}

function renderDiff(unit: Unit): string {
  const labels = new Map(labelledLines(unit).map((line, index) => [line, String(index + 1)]));
  const width = String(labels.size).length;
  const marks = { added: "+", removed: "-", unchanged: " " };
  return unit.lines
    .flatMap((line) => [
      ...(line.afterGap ? ["..."] : []),
      `${(labels.get(line) ?? "").padStart(width)}${marks[line.kind]} ${shown(line.text)}`.trimEnd(),
    ])
    .join("\n");
}

function shown(text: string): string {
  return text.length > MAX_SHOWN_LENGTH ? `${asShown(truncate(text, MAX_SHOWN_LENGTH))} ...` : asShown(text);
}
