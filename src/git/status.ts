import { lstatSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../domain/hash.js";
import type { Repository } from "./repository.js";

export interface Status {
  /** Differs after any edit, staging or move of HEAD. */
  stamp: string;
  hasStaged: boolean;
  hasUnstaged: boolean;
}

// Without the first, git would take the index's lock now and then, and the user's own commit would fail.
const STATUS = [
  ...["--no-optional-locks", "status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind"],
  ...["--untracked-files=all", "--no-renames", "--ignore-submodules=dirty"],
];
// `1 XY SUB MODE MODE MODE ID ID PATH`, with one more mode and id after `u`, or `? PATH`. X is the index, Y the file.
const ENTRY = /^(?:1 (.)(.)(?: \S+){6}|u(?: \S+){9}|\?) (.*)$/s;

/** What is not committed. Git does the looking, so ignored folders cost nothing. */
export async function readStatus({ git, root }: Repository): Promise<Status> {
  const records = await git.records(STATUS);
  const entries = records.flatMap((record) => {
    const [, inIndex = ".", inFile = "?", path] = ENTRY.exec(record) ?? [];
    return path === undefined ? [] : { isStaged: inIndex !== ".", isUnstaged: inFile !== ".", path };
  });
  const unstaged = entries.filter(({ isUnstaged }) => isUnstaged);
  return {
    // A second edit of a file leaves its record as it was.
    stamp: hashOf(
      records,
      unstaged.map(({ path }) => stampOf(join(root, path))),
    ),
    hasStaged: entries.some(({ isStaged }) => isStaged),
    hasUnstaged: unstaged.length > 0,
  };
}

function stampOf(path: string): number[] {
  try {
    const { size, mtimeMs, ctimeMs } = lstatSync(path);
    return [size, mtimeMs, ctimeMs];
  } catch {
    return [];
  }
}
