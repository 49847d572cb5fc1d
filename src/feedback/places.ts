import { dirname, join } from "node:path";
import { hashOf } from "../domain/hash.js";
import type { Repository } from "../git/repository.js";

/** Each worktree has a git folder of its own, and so its own last review. */
export const gitFolder = ({ mergeHeadFile }: Repository): string => dirname(mergeHeadFile);

export const journalFolder = ({ commonDir }: Repository): string => join(commonDir, "review", "shown");

/** One journal for each source file, so that a review opens only those of the files that it read. */
export const journalName = (path: string): string => `${hashOf(path).slice(0, 16)}.jsonl`;
