import { statfs } from "node:fs/promises";
import prettyBytes from "pretty-bytes";
import { ReviewError } from "../domain/errors.js";
import { printable } from "../domain/text.js";

/** Fails before a long step that could not finish. A file system that reports no size is trusted. */
export async function requireSpace(folder: string, bytes: number): Promise<void> {
  const stats = await statfs(folder).catch(() => undefined);
  if (!stats?.blocks) return;
  const free = stats.bavail * stats.bsize;
  if (free >= bytes) return;
  throw new ReviewError(
    `The model needs ${prettyBytes(bytes)} more in ${printable(folder)}, which has ${prettyBytes(free)} free; ` +
      "make room, or set REVIEW_HOME to a folder on another disk.",
  );
}
