import chalk from "chalk";
import type { Standing } from "../domain/policy.js";
import type { Finding } from "../domain/report.js";
import { printable, truncate } from "../domain/text.js";

const MAX_QUOTE_LENGTH = 160;
const VERIFIED = { model: "verified by the model", code: "checked against the code" };

export function renderFinding(finding: Finding, standing: Standing | undefined): string {
  const { id, check, priority, blocking, verifiedBy } = finding;
  const colour = blocking ? chalk.red : priority === "minor" ? chalk.cyan : chalk.yellow;
  const notes = [verifiedBy && VERIFIED[verifiedBy], standing === "unmeasured" && "unmeasured check", `id ${id}`];
  return [
    `${colour.bold(blocking ? "✖ blocks" : "● advice")}  ${chalk.bold(placeOf(finding))}  ${colour(priority)}  ${chalk.dim(check)}`,
    ...bodyOf(finding),
    chalk.dim(`    ${notes.filter(Boolean).join(" · ")}`),
  ].join("\n");
}

export function renderWithheld(finding: Finding, reason: string): string {
  const head = `○ withheld  ${placeOf(finding)}  ${finding.priority}  ${finding.check}`;
  return chalk.dim([head, ...bodyOf(finding), `    because ${printable(reason)}`].join("\n"));
}

function placeOf({ path, line, side }: Finding): string {
  return `${printable(path)}:${line}${side === "old" ? " (removed line)" : ""}`;
}

function bodyOf({ side, quote, messages, evidence }: Finding): string[] {
  return [
    ...(quote ? [`  ${side === "old" ? chalk.red("-") : chalk.green("+")} ${clipped(quote)}`] : []),
    ...messages.map((message) => `    ${printable(message)}`),
    ...evidence.map((item) => `    ${chalk.bold(`${printable(item.path)}:${item.line}`)}  ${clipped(item.quote)}`),
  ];
}

function clipped(code: string): string {
  return printable(code.length > MAX_QUOTE_LENGTH ? `${truncate(code, MAX_QUOTE_LENGTH)}…` : code);
}
