import type { Finding, Report } from "../domain/report.js";
import { splitLines } from "../domain/text.js";
import { anchorOf, type ChangedFile, changedFiles, fileOf } from "./anchor.js";
import type { Reviewed } from "./apply.js";
import { ignoresIn } from "./ignores.js";
import { append, byFinding, type Event, eventsAt } from "./journal.js";
import type { Anchor } from "./record.js";

/** Notes the findings that a report shows, and the earlier ones that it no longer has. */
export async function track(report: Report, { repository, selection, changes }: Reviewed): Promise<void> {
  const files = changedFiles(changes);
  const owners = new Map(report.findings.map((finding) => [finding, fileOf(finding, files)]));
  for (const file of files) {
    const events = eventsAt(repository, file.diff.path);
    for (const finding of report.findings.filter((found) => owners.get(found) === file)) {
      const anchor = anchorOf(finding, file, selection.kind);
      const last = events.findLast((event) => event.finding.id === finding.id && isSameWork(event.anchor, anchor));
      const isRepeat =
        last?.event === "shown" && last.anchor.blob === anchor.blob && last.finding.blocking === finding.blocking;
      if (!isRepeat) append(repository, "shown", { finding, anchor });
    }
    const earlier = events.filter(({ finding, anchor }) => isSameWork(anchor, anchorOf(finding, file, selection.kind)));
    for (const history of byFinding(earlier).values()) {
      const last = history.at(-1);
      if (last?.event !== "shown" || !isGone(last.finding, report)) continue;
      append(repository, (await isIgnored(last, file, report)) ? "ignored" : "cleared", last);
    }
  }
}

/** Once a line is committed, later changes leave it out, and their silence about it says nothing. */
export function isSameWork(one: Anchor, other: Anchor): boolean {
  return one.selection === other.selection && one.oldBlob === other.oldBlob;
}

/** Its check looked at the whole file again, and the finding is neither shown nor merely held back. */
function isGone({ id, check, path }: Finding, report: Report): boolean {
  const looked =
    report.skipped.some((file) => file.path === path) ||
    report.checks.some((ran) => ran.id === check && ran.standing !== "off");
  const isKept = (finding: Finding): boolean => finding.id === id;
  const held = report.withheld.filter(({ reason, verifiedBy }) => verifiedBy && !reason.includes("review-ignore"));
  return looked && ![...report.findings, ...held].some(isKept) && !report.notReviewed.some((gap) => gap.path === path);
}

/** A comment at the end of the line changes the finding's id, and any comment can change what the model says. */
async function isIgnored({ finding }: Event, { change, diff }: ChangedFile, report: Report): Promise<boolean> {
  const text = (await change.after.read([diff.path])).get(diff.path) ?? "";
  const find = await ignoresIn(diff, text);
  if (finding.side === "old") return !!find(finding);
  // A redacted quote is in no file, but it does start the quote of the finding that took its place.
  const lines = [
    ...splitLines(text).map((line, index) => ({ quote: line.trim(), line: index + 1 })),
    ...[...report.findings, ...report.withheld].filter(({ path }) => path === finding.path),
  ];
  return lines.some(({ quote, line }) => quote.startsWith(finding.quote) && find({ ...finding, line }));
}
