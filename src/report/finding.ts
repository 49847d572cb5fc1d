import type { Finding, Report, Withheld } from "../domain/report.js";
import { printable } from "../domain/text.js";
import { chalk } from "./colour.js";
import { checkOf, clipped, frameOf, notesOf, placeOf, severityOf, suggestionOf } from "./parts.js";

const COLOURS = { error: "red", warning: "yellow", note: "cyan" } as const;

/** The first two lines are what an editor's problem matcher reads: see docs/integrations.md. */
export function renderFinding(finding: Finding, report?: Report): string {
  const colour = chalk[COLOURS[severityOf(finding)]];
  const label = colour.bold(finding.blocking ? "✖ blocks" : "● advice");
  const frame = frameOf(finding).map(({ isQuoted, gutter, code }) =>
    isQuoted ? `${colour.bold(gutter)} ${code}` : chalk.dim(`${gutter} ${code}`.trimEnd()),
  );
  const evidence = finding.evidence.map((item) => `${chalk.bold(placeOf(item))}  ${clipped(item.quote)}`);
  const suggestion = suggestionOf(finding).map((line) => (line.startsWith("-") ? chalk.red(line) : chalk.green(line)));
  return section(`${label}  ${chalk.bold(where(finding))}  ${colour(finding.priority)}  ${checkOf(finding)}`, [
    ...finding.messages.map(printable),
    ...(frame.length > 0 ? ["", ...frame, ""] : []),
    ...section("Evidence:", evidence),
    ...section("Suggested change:", suggestion),
    chalk.dim(notesOf(finding, report)),
  ]).join("\n");
}

export function renderWithheld(finding: Withheld): string {
  const quoted = frameOf(finding).filter(({ isQuoted }) => isQuoted);
  const lines = section(`○ withheld  ${where(finding)}  ${finding.priority}  ${checkOf(finding)}`, [
    ...quoted.map(({ gutter, code }) => `${gutter} ${code}`),
    ...finding.messages.map(printable),
    `because ${printable(finding.reason)}`,
  ]);
  return chalk.dim(lines.join("\n"));
}

/** A title over indented lines, or nothing if there are none. */
export function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [title, ...lines.map((line) => line && `  ${line}`)] : [];
}

function where(finding: Finding): string {
  return `${placeOf(finding)}${finding.side === "old" ? " (removed line)" : ""}`;
}
