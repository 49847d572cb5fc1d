// The parts of a finding that every format shows. All that comes back is safe for a terminal.
import type { FrameLine } from "../domain/claim.js";
import type { Finding, Report } from "../domain/report.js";
import { printable, splitLines, truncate } from "../domain/text.js";

const MAX_CODE_WIDTH = 160;
const VERIFIED = { model: "verified by the model", code: "checked against the code" };

export function placeOf({ path, line, endLine = line }: { path: string; line: number; endLine?: number }): string {
  return `${printable(path)}:${line}${endLine > line ? `-${endLine}` : ""}`;
}

export function clipped(code: string): string {
  return printable(code.length > MAX_CODE_WIDTH ? `${truncate(code, MAX_CODE_WIDTH)}…` : code);
}

/** Most ids begin with their rubric, which then need not be said twice. */
export function checkOf({ rubric, check }: Finding): string {
  return printable(check.startsWith(`${rubric}/`) ? check : `${rubric}, ${check}`);
}

export function severityOf({ blocking, priority }: Finding): "error" | "warning" | "note" {
  if (blocking) return "error";
  return priority === "minor" ? "note" : "warning";
}

export function notesOf({ id, check, verifiedBy }: Finding, report?: Report): string {
  const unmeasured = report?.checks.some((known) => known.id === check && known.standing === "unmeasured");
  const notes = [verifiedBy && VERIFIED[verifiedBy], unmeasured && "unmeasured check", `id ${printable(id)}`];
  return notes.filter(Boolean).join(" · ");
}

/** The numbered lines around a finding. Its own line is marked `>`, or `-` if it was removed. */
export function frameOf(finding: Finding): { isQuoted: boolean; gutter: string; code: string }[] {
  const lines = linesAround(finding);
  const width = String(lines.at(-1)?.line).length;
  return lines.map(({ line, text }) => {
    const isQuoted = line === finding.line;
    const mark = finding.side === "old" ? "-" : ">";
    // The quoted line is the one to judge, so it is never clipped.
    const code = isQuoted ? printable(text) : clipped(text);
    return { isQuoted, gutter: `${isQuoted ? mark : " "} ${String(line).padStart(width)} │`, code };
  });
}

/** The suggested change as the lines of a diff. A removed line is gone already. */
export function suggestionOf(finding: Finding): string[] {
  if (finding.suggestion === null) return [];
  const replaced = finding.side === "new" ? linesAround(finding).filter(({ line }) => line === finding.line) : [];
  const added = splitLines(finding.suggestion);
  return [...replaced.map(({ text }) => `- ${text}`), ...added.map((text) => `+ ${text}`)].map(printable);
}

function linesAround({ frame, line, quote }: Finding): FrameLine[] {
  return frame.length === 0 && quote ? [{ line, text: quote }] : frame;
}
