import { lstat } from "node:fs/promises";
import { join } from "node:path";
import { MAX_FILE_BYTES } from "../domain/change.js";
import type { Scratch } from "./scratch.js";

const terminated = (records: readonly string[]): string => records.map((record) => `${record}\0`).join("");

/** The tree that `git add --all` would stage. Git does the reading, so its filters and ignore rules hold. */
export async function workingTree(scratch: Scratch): Promise<string> {
  scratch.copyIndex();
  const listing = await scratch.run(["ls-files", "-z", "--modified", "--others", "--exclude-standard"]);
  const changed = [...new Set(listing.split("\0").filter(Boolean))];
  await standInForLargeFiles(scratch, changed);
  // An untracked repository is listed as its folder. Adding one that has no commit is an error.
  const nested = changed.filter((path) => path.endsWith("/")).map((path) => `:(exclude,literal)${path}`);
  await scratch.run(["add", "--all", "--pathspec-from-file=-", "--pathspec-file-nul"], terminated([".", ...nested]));
  return scratch.writeTree();
}

/** A stray video or dump would be copied whole, only to be listed as too large. One blob past the limit does for all. */
async function standInForLargeFiles(scratch: Scratch, paths: readonly string[]): Promise<void> {
  const stats = await Promise.all(paths.map((path) => lstat(join(scratch.root, path)).catch(() => undefined)));
  const large = paths.filter((_, index) => stats[index]?.isFile() && stats[index].size > MAX_FILE_BYTES);
  if (large.length === 0) return;
  const blob = (await scratch.run(["hash-object", "-w", "--stdin"], Buffer.alloc(MAX_FILE_BYTES + 1))).trim();
  await scratch.run(["update-index", "-z", "--index-info"], terminated(large.map((path) => `100644 ${blob}\t${path}`)));
  await scratch.run(["update-index", "--assume-unchanged", "-z", "--stdin"], terminated(large));
}
