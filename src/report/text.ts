import type { Report } from "../domain/report.js";
import { printable } from "../domain/text.js";
import { chalk } from "./colour.js";
import { renderFinding, renderWithheld, section } from "./finding.js";
import { placeOf } from "./parts.js";
import { caveatOf, detailsOf, listed, RUN_AGAIN, ranOutOfTime, summaryOf, verdictOf } from "./summary.js";

const COLOURS = { passed: "green", empty: "reset", blocked: "red", incomplete: "yellow" } as const;

/** `all` also shows what was withheld or skipped, and cuts no list short. */
export function toText(report: Report, all = false): string {
  const skipped = all ? report.skipped.map(({ path, reason }) => withReason(printable(path), reason)) : [];
  const notes = (report.notes ?? []).map((note) => `${chalk.yellow("Note:")} ${printable(note)}`);
  const blocks = [
    ...report.findings.map((finding) => renderFinding(finding, report)),
    ...(all ? report.withheld.map(renderWithheld) : []),
    notReviewedList(report, all),
    section("Skipped:", skipped).join("\n"),
    [...notes, summaryLine(report, all), ...dismissHint(report)].join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function withReason(place: string, reason: string): string {
  return `${place}  ${chalk.dim(printable(reason))}`;
}

function notReviewedList(report: Report, all: boolean): string {
  const gaps = listed(report.notReviewed, all, (gap) => withReason(placeOf(gap), gap.reason));
  return [...section(chalk.yellow("Not reviewed:"), gaps), ...(ranOutOfTime(report) ? [RUN_AGAIN] : [])].join("\n");
}

function summaryLine(report: Report, all: boolean): string {
  if (report.status === "failed") return `review: ${summaryOf(report)}`;
  const verdict = [chalk[COLOURS[report.status]](verdictOf(report)), caveatOf(report)].filter(Boolean).join(" · ");
  const details = detailsOf(report, all).map((detail) => ` · ${detail}`);
  return `review: ${verdict}${chalk.dim(details.join(""))}`;
}

function dismissHint({ findings: [first, second] }: Report): string[] {
  if (!first) return [];
  return [`If ${second ? "a" : "the"} finding is wrong: review dismiss ${second ? "ID" : printable(first.id)}`];
}
