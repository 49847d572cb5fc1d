import type { Finding, Report } from "../domain/report.js";
import { codeBlock, codeSpan, prose } from "./markdown-text.js";
import { checkOf, clipped, frameOf, notesOf, placeOf, suggestionOf } from "./parts.js";
import { caveatOf, detailsOf, listed, RUN_AGAIN, ranOutOfTime, verdictOf } from "./summary.js";

/** For a pull request's comment or a job's summary. */
export function toMarkdown(report: Report, all = false): string {
  const { findings, withheld, notReviewed, skipped, error, notes = [] } = report;
  const caveat = caveatOf(report)?.replace(/: (review .*)\)/, ": `$1`)");
  const gaps = listed(notReviewed, all, (gap) => `${codeSpan(placeOf(gap))}: ${prose(gap.reason)}`);
  const unshown = withheld.map(
    (one) => `${codeSpan(placeOf(one))}: ${one.messages.map(prose).join(" ")} Withheld because ${prose(one.reason)}.`,
  );
  const unread = skipped.map(({ path, reason }) => `${codeSpan(path)}: ${prose(reason)}`);
  const blocks = [
    `## Review: ${verdictOf(report)}`,
    error && prose(error),
    [caveat && `**${caveat}**`, ...detailsOf(report, all).map(prose)].filter(Boolean).join(" · "),
    ...notes.map((note) => `Note: ${prose(note)}`),
    ...findings.flatMap((finding) => findingBlocks(finding, report)),
    ...list("### Not reviewed", gaps),
    ranOutOfTime(report) && RUN_AGAIN,
    ...(all ? [...list("### Withheld", unshown), ...list("### Skipped", unread)] : []),
    findings.length > 0 && "If a finding is wrong: `review dismiss ID`",
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function findingBlocks(finding: Finding, report: Report): string[] {
  const { blocking, side, priority, messages } = finding;
  const frame = frameOf(finding).map(({ gutter, code }) => `${gutter} ${code}`.trimEnd());
  const evidence = finding.evidence.map((item) => `${codeSpan(placeOf(item))}: ${codeSpan(clipped(item.quote))}`);
  const suggestion = suggestionOf(finding);
  return [
    `### ${blocking ? "Blocks" : "Advice"}: ${codeSpan(placeOf(finding))}${side === "old" ? " (removed line)" : ""}`,
    `**${priority}** · ${prose(checkOf(finding))} · ${prose(notesOf(finding, report))}`,
    ...messages.map(prose),
    ...(frame.length > 0 ? [codeBlock(frame, "text")] : []),
    ...list("Evidence:", evidence),
    ...(suggestion.length > 0 ? ["Suggested change:", codeBlock(suggestion, "diff")] : []),
  ];
}

function list(title: string, items: readonly string[]): string[] {
  return items.length > 0 ? [title, items.map((item) => `- ${item}`).join("\n")] : [];
}
