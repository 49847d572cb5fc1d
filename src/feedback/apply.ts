import type { Change } from "../domain/change.js";
import type { Report } from "../domain/report.js";
import type { Selection } from "../git/changes.js";
import type { Repository } from "../git/repository.js";

export interface Reviewed {
  repository: Repository;
  selection: Selection;
  changes: readonly Change[];
}

export async function withFeedback(report: Report, _reviewed: Reviewed): Promise<Report> {
  return report;
}
