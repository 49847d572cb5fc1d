import { isAbsolute, posix, relative, sep } from "node:path";
import type { Change } from "../domain/change.js";
import { ReviewError } from "../domain/errors.js";
import type { Repository } from "./repository.js";

/** Keeps the files that some paths or globs name. Done after the diff, so that a rename is still seen as one. */
export async function limitToPaths(
  change: Change,
  paths: readonly string[],
  { root, prefix }: Repository,
): Promise<Change> {
  if (paths.length === 0) return change;
  const { default: picomatch } = await import("picomatch");
  const files = new Set<Change["files"][number]>();
  for (const given of paths) {
    const fromRoot = isAbsolute(given) ? relative(root, given) : prefix + given;
    const name = posix.normalize(fromRoot.replaceAll(sep, "/")).replace(/\/$/, "");
    const isGlobMatch = name.includes("*") ? picomatch(name, { dot: true, bash: true }) : () => false;
    const isNamed = (path: string): boolean => name === "." || `${path}/`.startsWith(`${name}/`) || isGlobMatch(path);
    const named = change.files.filter(({ path, oldPath }) => isNamed(path) || isNamed(oldPath));
    if (named.length === 0 && ![...(await change.after.paths())].some(isNamed)) {
      throw new ReviewError(`"${given}" names no file in this repository; check the path with \`git ls-files\`.`);
    }
    for (const file of named) files.add(file);
  }
  return { ...change, files: change.files.filter((file) => files.has(file)) };
}
