import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Report } from "../domain/report.js";
import { failedReport } from "../report/failure.js";
import { forgetLast, lastFile } from "./last-file.js";

/** Saved before a review starts, so that one which is killed does not leave an older pass as the latest. */
export const UNFINISHED = "The review crashed, was interrupted or is still running; run `review` to try it again.";

/** Never fails. Where the report cannot be written, as on a full disk, the older one is taken away. */
export function saveLast(gitFolder: string, selection: string | null, report: Report): void {
  const file = lastFile(gitFolder);
  try {
    mkdirSync(dirname(file), { recursive: true });
    const text = JSON.stringify({ version: 1, at: new Date().toISOString(), selection, report });
    writeFileAtomic.sync(file, text, { fsync: false });
  } catch {
    forgetLast(gitFolder);
  }
}

export function saveFailure(gitFolder: string, selection: string | null, error: string): void {
  if (existsSync(join(gitFolder, "HEAD"))) saveLast(gitFolder, selection, failedReport(error));
}
