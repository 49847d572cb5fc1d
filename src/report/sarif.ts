import { readFileSync } from "node:fs";
import type { ArtifactLocation, Fix, Location, Log, Message, ReportingDescriptor, Result } from "sarif";
import { packageFile } from "../domain/package-file.js";
import type { Finding, Report } from "../domain/report.js";
import { toJson } from "./json.js";
import { codeSpan, prose } from "./markdown-text.js";
import { clipped, notesOf, placeOf, severityOf } from "./parts.js";
import { summaryOf } from "./summary.js";

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
export const NOT_REVIEWED = "review/not-reviewed";

export function toSarif(report: Report): string {
  const { status, model, stats, notReviewed, notes = [] } = report;
  const results = [...report.findings.map((finding) => findingResult(finding, report)), ...gapResults(report)];
  const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const level = status === "failed" ? "error" : notReviewed.length > 0 ? "warning" : "note";
  const log: Log = {
    $schema: SCHEMA,
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "review", version, rules: rulesOf(report, results) } },
        invocations: [
          {
            executionSuccessful: level === "note",
            toolExecutionNotifications: [{ level, message: message([summaryOf(report), ...notes].map(prose)) }],
          },
        ],
        results,
        properties: { status, model, stats },
      },
    ],
  };
  return toJson(log);
}

function rulesOf({ checks }: Report, results: readonly Result[]): ReportingDescriptor[] {
  const ran = checks.filter(({ standing }) => standing !== "off");
  return [
    ...ran.map(({ id, rubric, standing }) => ({ id, properties: { tags: [rubric], standing } })),
    ...(results.some(({ ruleId }) => ruleId === NOT_REVIEWED) ? [{ id: NOT_REVIEWED }] : []),
  ];
}

function findingResult(finding: Finding, report: Report): Result {
  const { id, check, rubric, priority, blocking, side, quote, evidence } = finding;
  return {
    ruleId: check,
    level: severityOf(finding),
    message: message([
      ...finding.messages.map(prose),
      ...(side === "old" ? [`On the removed line ${codeSpan(clipped(quote))}.`] : []),
      ...evidence.map((item) => `Evidence: ${codeSpan(placeOf(item))} ${codeSpan(clipped(item.quote))}`),
      prose(`${priority} · ${notesOf(finding, report)}`),
    ]),
    locations: [location(finding.path, finding.line, finding.endLine)],
    relatedLocations: evidence.map((item, index) => ({ id: index + 1, ...location(item.path, item.line) })),
    partialFingerprints: { "reviewId/v1": id },
    fixes: fixesOf(finding),
    properties: { rubric, priority, blocking, side },
  };
}

/** Results as well as a notification, since a reader that shows only results would call the review clean. */
function gapResults(report: Report): Result[] {
  const gap = (level: Result.level, text: string, where: Location): Result => ({
    ruleId: NOT_REVIEWED,
    level,
    message: message([prose(`Not reviewed: ${text}`)]),
    locations: [where],
  });
  if (report.status === "failed") return [gap("error", report.error ?? "", location(".", 1))];
  return report.notReviewed.map(({ path, line, endLine, reason }) =>
    gap("warning", reason, location(path, line, endLine)),
  );
}

/** A region without columns is its whole lines, up to the last line break. */
function fixesOf({ path, side, line, endLine, suggestion }: Finding): Fix[] {
  if (suggestion === null || side === "old") return [];
  const replacement = { deletedRegion: { startLine: line, endLine }, insertedContent: { text: suggestion } };
  return [{ artifactChanges: [{ artifactLocation: artifact(path), replacements: [replacement] }] }];
}

function location(path: string, startLine: number, endLine = startLine): Location {
  return { physicalLocation: { artifactLocation: artifact(path), region: { startLine, endLine } } };
}

function artifact(path: string): ArtifactLocation {
  return { uri: path.split("/").map(encodeURIComponent).join("/") };
}

/** Readers post the text as Markdown. To SARIF itself, even in a code span, `[a](b)` is a link and `{0}` a blank. */
function message(paragraphs: readonly string[]): Message {
  const text = paragraphs.join("\n\n");
  return { text: text.replaceAll("](", "] (").replace(/\{\d+\}/g, "{$&}") };
}
