import type { Finding, Report, Status } from "../domain/report.js";
import { printable } from "../domain/text.js";
import type { Region } from "../domain/unit.js";
import { checkOf, clipped, notesOf, placeOf, severityOf, suggestionOf } from "./parts.js";
import { summaryOf } from "./summary.js";

type Level = "error" | "warning" | "notice";

const LEVELS: Record<Status, Level> = {
  passed: "notice",
  empty: "notice",
  incomplete: "warning",
  blocked: "error",
  failed: "error",
};

/** Workflow commands for GitHub Actions. The outcome is first, since a step shows only ten of each level. */
export function toGithub(report: Report): string {
  return [
    annotation(LEVELS[report.status], { title: "review" }, [summaryOf(report), ...(report.notes ?? [])]),
    ...report.findings.map((finding) => findingAnnotation(finding, report)),
    ...report.notReviewed.map((gap) =>
      annotation("warning", { ...at(gap), title: "Not reviewed" }, [`${placeOf(gap)}: ${gap.reason}`]),
    ),
  ].join("");
}

function findingAnnotation(finding: Finding, report: Report): string {
  const severity = severityOf(finding);
  const suggestion = suggestionOf(finding);
  const title = `${checkOf(finding)} (${finding.priority})`;
  return annotation(severity === "note" ? "notice" : severity, { ...at(finding), title }, [
    ...finding.messages,
    // The job's log shows the message alone, without its properties.
    `${finding.side === "old" ? "Removed from" : "At"} ${placeOf(finding)}  ${clipped(finding.quote)}`,
    ...finding.evidence.map((item) => `Evidence: ${placeOf(item)}  ${clipped(item.quote)}`),
    ...(suggestion.length > 0 ? ["Suggested change:", ...suggestion] : []),
    notesOf(finding, report),
  ]);
}

function at({ path, line, endLine }: Region): Record<string, string> {
  return { file: path, line: String(line), endLine: String(endLine) };
}

// ::error file=a.js,line=2,endLine=2,title=Title::First line%0ASecond line
function annotation(level: Level, properties: Record<string, string>, lines: readonly string[]): string {
  const encoded = (text: string, reserved: RegExp): string => printable(text).replace(reserved, encodeURIComponent);
  const pairs = Object.entries(properties).map(([name, value]) => `${name}=${encoded(value, /[%:,]/g)}`);
  return `::${level} ${pairs.join(",")}::${lines.map((line) => encoded(line, /%/g)).join("%0A")}\n`;
}
