import { EXIT_CODES } from "../domain/report.js";
import { printable } from "../domain/text.js";
import { readLast } from "../feedback/read-last.js";
import { readFeedback } from "../feedback/store.js";
import { openRepository } from "../git/repository.js";
import type { FormatName } from "../report/format-names.js";
import { FORMATS } from "../report/formats.js";
import { warn } from "./output.js";

/** Prints the report as it was, and exits as its review did. When it ran goes to stderr. */
export async function lastCommand(format: FormatName, all = false): Promise<number> {
  const repository = await openRepository(process.cwd());
  const { at, selection, report, mayBeOld } = readLast(repository);
  const { records } = await readFeedback(repository);
  const dismissed = report.findings
    .map(({ id }) => id)
    .filter((id) =>
      records.some((record) => record.verdict === "dismissed" && record.finding.id === id && record.at > at),
    );
  // Swedish writes dates as ISO 8601 does, and in local time.
  warn(`Last review: ${new Date(at).toLocaleString("sv")}${selection ? ` (${printable(selection)})` : ""}`);
  if (mayBeOld) warn("The git folder is read-only, so a later review would not have been recorded.");
  if (dismissed.length > 0) warn(`Dismissed since then: ${dismissed.join(", ")}`);
  process.stdout.write(FORMATS[format](report, all));
  return EXIT_CODES[report.status];
}
