import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MAX_FILE_BYTES } from "../domain/change.js";

/** The first part of `path` that is a symbolic link. A clone can hold one that leads anywhere. */
export function linkAlong(root: string, path: string): string | undefined {
  const names = path.split("/");
  return names
    .map((_, index) => names.slice(0, index + 1).join("/"))
    .find((part) => lstatSync(join(root, part), { throwIfNoEntry: false })?.isSymbolicLink());
}

/** The text of a regular file below `root`, if it is within the size limit and no link leads to it. */
export function readPlainFile(root: string, path: string): string | undefined {
  try {
    if (linkAlong(root, path)) return undefined;
    const stats = lstatSync(join(root, path));
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(join(root, path), "utf8") : undefined;
  } catch {
    return undefined;
  }
}
