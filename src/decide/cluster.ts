import { PRIORITIES, RUBRICS } from "../domain/claim.js";
import type { Finding } from "../domain/report.js";

/** Blockers first, then by priority, then in the order of the rubrics. */
export function bySeverity(a: Finding, b: Finding): number {
  return (
    Number(b.blocking) - Number(a.blocking) ||
    PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority) ||
    RUBRICS.indexOf(a.rubric) - RUBRICS.indexOf(b.rubric)
  );
}

/** One finding a line. The most severe speaks for it, and every distinct phrasing and piece of evidence is kept. */
export function cluster(findings: readonly Finding[]): Finding[] {
  const byLine = new Map<string, Finding>();
  for (const finding of findings.toSorted(bySeverity)) {
    const key = JSON.stringify([finding.path, finding.side, finding.line, finding.quote]);
    const lead = byLine.get(key) ?? finding;
    const evidence = [...lead.evidence, ...finding.evidence];
    byLine.set(key, {
      ...lead,
      suggestion: lead.suggestion ?? finding.suggestion,
      messages: [...new Set([...lead.messages, ...finding.messages])],
      evidence: [...new Map(evidence.map((item) => [`${item.line}:${item.path}`, item])).values()],
    });
  }
  return [...byLine.values()];
}
