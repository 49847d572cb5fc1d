import type { Report, Status } from "../domain/report.js";

export function statusOf({ findings, notReviewed, stats }: Omit<Report, "status">): Status {
  if (findings.some(({ blocking }) => blocking)) return "blocked";
  if (notReviewed.length > 0) return "incomplete";
  return stats.units > 0 ? "passed" : "empty";
}
