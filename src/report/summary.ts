import { OUT_OF_TIME } from "../domain/observation.js";
import type { Report } from "../domain/report.js";
import { count, printable } from "../domain/text.js";

const MAX_LISTED = 10;

export const RUN_AGAIN = "Run the review again to continue where it stopped.";

export const ranOutOfTime = ({ notReviewed }: Report): boolean =>
  notReviewed.some(({ reason }) => reason === OUT_OF_TIME);

/** The outcome in a few words of our own. A blocked review can be incomplete too. */
export function verdictOf({ status, findings, notReviewed }: Report): string {
  const blockers = findings.filter(({ blocking }) => blocking).length;
  const outcome = {
    empty: "nothing to review",
    passed: "passed",
    blocked: `blocked by ${count(blockers, "finding")}`,
    incomplete: "incomplete",
    failed: "not reviewed",
  }[status];
  return [
    outcome,
    ...(notReviewed.length > 0 ? [`${count(notReviewed.length, "part")} not reviewed`] : []),
    ...(findings.length > blockers ? [`${count(findings.length - blockers, "finding")} as advice`] : []),
  ].join(", ");
}

/** A quiet report must not pass for a full review when the model was asked nothing, or not everything. */
export function caveatOf({ checks, model }: Report): string | undefined {
  const questions = checks.filter(({ id }) => id.endsWith("/question"));
  const off = questions.filter(({ standing }) => standing === "off").map(({ rubric }) => rubric);
  if (off.length === 0) return undefined;
  if (off.length < questions.length) return `not asked about ${off.join(", ")}`;
  const what = checks.some(({ standing }) => standing !== "off") ? "pattern checks only" : "no check is on";
  // Whoever has the larger model already must look at its standing or the configuration.
  const remedy = model?.name.startsWith("qwen3") ? "review doctor" : "review setup --model qwen3-4b";
  return `${what} (for a full review: ${remedy})`;
}

export function detailsOf({ status, withheld, skipped, model, stats }: Report, all = false): string[] {
  const leftOut = [
    ...(withheld.length > 0 ? [`${withheld.length} withheld`] : []),
    ...(skipped.length > 0 ? [`${count(skipped.length, "file")} skipped`] : []),
  ];
  const seeAll = leftOut.length > 0 ? [`${leftOut.join(", ")}${all ? "" : " (see --all)"}`] : [];
  if (status === "empty" || status === "failed") return seeAll;
  return [
    `${count(stats.units, "unit")}${stats.cachedUnits > 0 ? `, ${stats.cachedUnits} cached` : ""}`,
    ...seeAll,
    ...(model ? [printable(model.name)] : []),
    `${(stats.ms / 1000).toFixed(1)} s`,
  ];
}

/** The whole outcome as one line without colour. */
export function summaryOf(report: Report): string {
  if (report.status === "failed") return `${verdictOf(report)}. ${printable(report.error ?? "")}`;
  return [verdictOf(report), caveatOf(report), ...detailsOf(report)].filter(Boolean).join(" · ");
}

/** A line for each item, and for a long list a last one that says how many are left out. */
export function listed<Item>(items: readonly Item[], all: boolean, line: (item: Item) => string): string[] {
  const lines = items.slice(0, all ? undefined : MAX_LISTED).map(line);
  return items.length > lines.length ? [...lines, `and ${items.length - lines.length} more (--all lists them)`] : lines;
}
