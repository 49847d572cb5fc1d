import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Change } from "../domain/change.js";
import { OutOfTimeError } from "../domain/errors.js";
import type { Finding, Report } from "../domain/report.js";
import type { Selection } from "../git/changes.js";
import type { Repository } from "../git/repository.js";
import { saveLast } from "./last.js";
import { gitFolder, journalFolder, journalName } from "./places.js";

export interface Reviewed {
  repository: Repository;
  selection: Selection;
  changes: readonly Change[];
}

/** Applies dismissals, then records what is shown. A clean change to files with no past finding writes one file. */
export async function withFeedback(found: Report, reviewed: Reviewed): Promise<Report> {
  const { repository, selection } = reviewed;
  const hasFindings = found.findings.length > 0;
  const { report, undismissed } = await withDismissals(found, reviewed);
  if (hasFindings || hasJournal(reviewed)) {
    // A review does not fail for want of a place to keep its figures.
    await (await import("./track.js")).track({ ...report, findings: undismissed }, reviewed).catch(() => {});
  }
  saveLast(gitFolder(repository), selection.kind, report);
  return report;
}

/** Records nothing. */
export async function withDismissals(
  found: Report,
  reviewed: Reviewed,
): Promise<{ report: Report; undismissed: Finding[] }> {
  const asFound = { report: found, undismissed: found.findings };
  if (found.findings.length === 0) return asFound;
  // If dismissals cannot be read, every finding stands. A lack of time is no reason to block, though.
  const unlessLate = (error: unknown) => (error instanceof OutOfTimeError ? Promise.reject(error) : asFound);
  return (await import("./dismissals.js")).applyDismissals(found, reviewed).catch(unlessLate);
}

function hasJournal({ repository, changes }: Reviewed): boolean {
  const folder = journalFolder(repository);
  return changes.some(({ files }) => files.some(({ path }) => existsSync(join(folder, journalName(path)))));
}
