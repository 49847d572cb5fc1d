import type { Listing } from "./listing.js";

export type Side = "old" | "new";

/** One version of a repository: the index or a commit, never the working files. */
export interface Tree {
  paths(): Promise<Listing>;
  /** The text of each path that is a regular file within the size limit, with its credentials redacted. */
  read(paths: readonly string[]): Promise<Map<string, string>>;
  /** The files that hold any of these whole words. Pictures, archives and their like are not searched. */
  search(words: readonly string[]): Promise<string[]>;
}

/** Why a file has no lines to compare. */
export type Opacity = "binary" | "symlink" | "submodule" | "too-large" | "change-too-large" | "unmerged";

export interface FileDiff {
  path: string;
  oldPath: string;
  status: "added" | "modified" | "deleted" | "renamed";
  /** Line numbers in the new text. */
  added: number[];
  /** Line numbers in the old text. */
  removed: number[];
  opaque?: Opacity;
}

export interface Change {
  files: FileDiff[];
  before: Tree;
  after: Tree;
  /** `before` is an automatic merge, so it can hold conflict markers that nobody wrote. */
  resolvesMerge: boolean;
}

export const MAX_FILE_BYTES = 1024 * 1024;
