import { emptyReport, type Report } from "../domain/report.js";

export function failedReport(error: string): Report {
  return { ...emptyReport(), status: "failed", error };
}
