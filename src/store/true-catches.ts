import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { ReviewError } from "../domain/errors.js";

const FILE = z.object({ version: z.literal(1), commits: z.array(z.string()) });

const pathIn = (home: string): string => join(home, "true-catches.json");

/** The commits of which the user has said that blocking them was right. */
export function readTrueCatches(home: string): Set<string> {
  const path = pathIn(home);
  try {
    return new Set(existsSync(path) ? FILE.parse(JSON.parse(readFileSync(path, "utf8"))).commits : []);
  } catch {
    throw new ReviewError(`${path} is damaged or from a newer version of review; repair it, or move it away.`);
  }
}

export function markCommit(home: string, commit: string, isTrueCatch: boolean): void {
  const commits = readTrueCatches(home);
  if (isTrueCatch) commits.add(commit);
  else commits.delete(commit);
  mkdirSync(home, { recursive: true });
  writeFileAtomic.sync(pathIn(home), `${JSON.stringify({ version: 1, commits: [...commits] }, null, 2)}\n`);
}
