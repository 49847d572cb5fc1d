import { accessSync, constants, existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import { ReviewError } from "../domain/errors.js";
import { EXIT_CODES, type Report } from "../domain/report.js";
import type { Repository } from "../git/repository.js";
import { lastFile } from "./last-file.js";
import { gitFolder } from "./places.js";
import { parsed } from "./record.js";

export interface Last {
  at: string;
  selection: string | null;
  report: Report;
  /** The folder cannot be written to, so a later review would have left no trace. */
  mayBeOld: boolean;
}

const LAST = z.object({
  version: z.literal(1),
  at: z.iso.datetime(),
  selection: z.string().nullable(),
  report: z.custom<Report>((report) => Object.hasOwn(EXIT_CODES, (report as Report).status)),
});

export function readLast(repository: Repository): Last {
  const file = lastFile(gitFolder(repository));
  if (!existsSync(file)) throw new ReviewError("No review has been recorded here yet; run `review`, or make a commit.");
  const last = parsed(LAST, readFileSync(file, "utf8"));
  if (!last) throw new ReviewError(`${file} is damaged or from a newer version of review; run \`review\` again.`);
  return { ...last, mayBeOld: !isWritable(dirname(file)) };
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
