import { asShown } from "../domain/quote.js";
import { truncate } from "../domain/text.js";
import type { Reference, Unit, UnitLine } from "../domain/unit.js";

const MAX_SHOWN_LENGTH = 1000;

/** The lines that a finding can sit on. Labels count from 1 within the unit, so moving code keeps its prompt. */
export function labelledLines(unit: Unit): UnitLine[] {
  return unit.lines.filter(({ kind, text }) => kind !== "unchanged" && text.trim() !== "");
}

/** Every line of the user's text is indented or labelled, so none can pose as a heading or a question. */
export function renderUnit(unit: Unit, references: readonly Reference[]): string {
  return `${[...references.map(renderReference), `${heading(unit)}\n${renderDiff(unit)}`].join("\n\n")}\n\n`;
}

function renderReference({ path, excerpts, otherNames }: Reference): string {
  const lines = excerpts.flatMap((text) => text.split("\n"));
  if (otherNames.length > 0) lines.push(`(other functions: ${otherNames.join(", ")})`);
  return [`For reference, from ${asShown(path)}:`, ...lines.map((line) => `  ${shown(line)}`.trimEnd())].join("\n");
}

function heading({ file: { diff }, symbol }: Unit): string {
  const state = { added: " (new file)", deleted: " (deleted file)", renamed: ` (was ${diff.oldPath})`, modified: "" };
  return asShown(`Change to ${diff.path}${state[diff.status]}${symbol && `, in ${symbol}`}:`);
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
    .concat(unit.continues ? ["..."] : [])
    .join("\n");
}

function shown(text: string): string {
  return text.length > MAX_SHOWN_LENGTH ? `${asShown(truncate(text, MAX_SHOWN_LENGTH))} ...` : asShown(text);
}
