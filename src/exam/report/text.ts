import { count, printable } from "../../domain/text.js";
import { chalk } from "../../report/colour.js";
import { renderFinding } from "../../report/finding.js";
import { commitKey } from "../cases/case.js";
import type { ModelResult } from "../result.js";
import type { ExamResult } from "../run.js";
import { bakeOffTables, casesLine, type Table, tablesOf } from "./tables.js";

const MAX_FAILURES_LISTED = 5;

export function examToText(result: ExamResult): string {
  const blocks = [
    ...result.models.flatMap(modelBlocks),
    ...bakeOffTables(result).map(renderTable),
    chalk.dim(
      ["Ranges are 95% Wilson intervals.", ...result.scorecards.map((path) => `Wrote ${printable(path)}`)].join("\n"),
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function modelBlocks(result: ModelResult): string[] {
  const heading = `${chalk.bold.underline(printable(result.model.name))}${result.cases.planned > 0 ? `: ${casesLine(result)}` : ""}`;
  return [heading, ...failures(result), ...blockedCommits(result), ...tablesOf(result).map(renderTable)];
}

function failures({ cases: { failed } }: ModelResult): string[] {
  const firstOfEach = [...new Map(failed.toReversed().map((failure) => [failure.error, failure])).values()];
  const lines = firstOfEach.slice(0, MAX_FAILURES_LISTED).map(({ id, error }) => printable(`${id} failed: ${error}`));
  return lines.length > 0 ? [chalk.yellow(lines.join("\n"))] : [];
}

function blockedCommits({ wouldBlock }: ModelResult): string[] {
  if (wouldBlock.length === 0) return [];
  const listed = wouldBlock.map(({ commit, subject, trueCatch, findings }) =>
    [
      `${chalk.bold(commitKey(commit))} ${printable(subject)}${trueCatch ? chalk.green("  (a true catch)") : ""}`,
      ...findings.map((finding) => renderFinding(finding, undefined)),
    ].join("\n"),
  );
  const advice = "Each counts as a false block unless you mark it: review exam --true-catch COMMIT";
  const unmarked = wouldBlock.some(({ trueCatch }) => !trueCatch);
  return [
    chalk.bold(`${count(wouldBlock.length, "commit")} would have been blocked`),
    ...listed,
    ...(unmarked ? [advice] : []),
  ];
}

export function renderTable({ title, head, rows, notes }: Table): string {
  const cells = [head, ...rows].map((row) => row.map(printable));
  const widths = head.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const [first = "", ...rest] = cells.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd(),
  );
  return [chalk.bold(title), chalk.dim(first), ...rest, ...notes.map((note) => chalk.dim(`  ${printable(note)}`))].join(
    "\n",
  );
}
