import chalk from "chalk";
import { OUT_OF_TIME } from "../domain/observation.js";
import type { Report } from "../domain/report.js";
import { count, printable } from "../domain/text.js";
import type { NotReviewed, Skipped } from "../domain/unit.js";
import { renderFinding, renderWithheld } from "./finding.js";

const MAX_LISTED = 10;
const MAX_SKIPPED_NAMED = 3;

/** `all` also shows what was withheld, and cuts no list short. */
export function toText(report: Report, all = false): string {
  const standingOf = new Map(report.checks.map(({ id, standing }) => [id, standing]));
  const blocks = [
    ...report.findings.map((finding) => renderFinding(finding, standingOf.get(finding.check))),
    ...(all ? report.withheld.map((finding) => renderWithheld(finding, finding.reason)) : []),
    notReviewedList(report.notReviewed, all),
    [skippedLine(report.skipped, all), uncheckedLine(report, all), summary(report, all)].filter(Boolean).join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function notReviewedList(gaps: readonly NotReviewed[], all: boolean): string {
  if (gaps.length === 0) return "";
  const listed = gaps.slice(0, all ? undefined : MAX_LISTED);
  return [
    chalk.yellow("Not reviewed:"),
    ...listed.map(
      ({ path, line, endLine, reason }) =>
        `  ${printable(path)}:${line}${endLine > line ? `-${endLine}` : ""}  ${chalk.dim(reason)}`,
    ),
    ...(gaps.length > listed.length ? [`  and ${gaps.length - listed.length} more (--all lists them)`] : []),
    ...(gaps.some(({ reason }) => reason === OUT_OF_TIME)
      ? ["Run the review again to continue where it stopped."]
      : []),
  ].join("\n");
}

function skippedLine(skipped: readonly Skipped[], all: boolean): string {
  if (skipped.length === 0) return "";
  const named = skipped
    .slice(0, all ? undefined : MAX_SKIPPED_NAMED)
    .map(({ path, reason }) => `${printable(path)} (${reason})`);
  const rest = skipped.length > named.length ? ` and ${skipped.length - named.length} more` : "";
  return chalk.dim(`Skipped ${named.join(", ")}${rest}.`);
}

/** A quiet report must not pass for a full review when the model was asked nothing, or not everything. */
function uncheckedLine({ checks }: Report, all: boolean): string {
  const questions = checks.filter(({ id }) => id.endsWith("/question"));
  const off = questions.filter(({ standing }) => standing === "off").map(({ rubric }) => rubric);
  if (off.length === 0) return "";
  if (all) return chalk.dim(`The questions on ${off.join(", ")} are off, so all that they found is withheld.`);
  if (off.length < questions.length) return chalk.dim(`The model was not asked about ${off.join(", ")}.`);
  const ran = checks.filter(({ standing }) => standing !== "off").map(({ id }) => id);
  const what = ran.length > 0 ? `Only pattern checks ran (${ran.join(", ")})` : "No check ran";
  return chalk.dim(
    `${what}: the model's questions are off.\nFor a full review, get a larger model: review setup --model qwen3-4b`,
  );
}

function summary({ status, findings, withheld, notReviewed, model, stats }: Report, all: boolean): string {
  if (status === "empty") return "review: nothing to review";
  const blockers = findings.filter(({ blocking }) => blocking).length;
  const verdict = {
    passed: chalk.green("passed"),
    blocked: chalk.red.bold(`blocked by ${count(blockers, "finding")}`),
    incomplete: chalk.yellow(`incomplete, ${count(notReviewed.length, "part")} not reviewed`),
    failed: chalk.red("not reviewed"),
  }[status];
  const advice = findings.length > blockers ? `, ${count(findings.length - blockers, "finding")} as advice` : "";
  const details = [
    `${count(stats.units, "unit")}${stats.cachedUnits > 0 ? `, ${stats.cachedUnits} cached` : ""}`,
    withheld.length > 0 && `${withheld.length} withheld${all ? "" : " (see --all)"}`,
    model && printable(model.name),
    `${(stats.ms / 1000).toFixed(1)} s`,
  ];
  return `review: ${verdict}${advice}${chalk.dim(` · ${details.filter(Boolean).join(" · ")}`)}`;
}
