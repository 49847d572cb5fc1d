import { resolve } from "node:path";
import { ReviewError } from "../domain/errors.js";
import { Git, GitError } from "./run.js";

export interface Repository {
  git: Git;
  root: string;
  /** The current folder from the root, with a trailing slash; empty at the root. */
  prefix: string;
  /** The git folder that all worktrees share. */
  commonDir: string;
  hooksDir: string;
  mergeHeadFile: string;
  isBare: boolean;
}

export class NotARepositoryError extends ReviewError {}

export async function openRepository(cwd: string): Promise<Repository> {
  const git = new Git(cwd);
  const paths = ["--git-common-dir", "--git-path", "hooks", "--git-path", "MERGE_HEAD", "--show-prefix", "--show-cdup"];
  const output = await git
    .text(["rev-parse", "--path-format=absolute", "--is-bare-repository", ...paths])
    .catch((error: unknown) => {
      if (!(error instanceof GitError && /not a git repository/i.test(error.message))) throw error;
      throw new NotARepositoryError(`${cwd} is not in a git repository; change to one, or run \`git init\` first.`);
    });
  // rev-parse prints an option that it does not know, and succeeds.
  if (output.startsWith("--path-format")) throw new ReviewError("This git is too old; install version 2.31 or later.");
  const [bare, commonDir = "", hooksDir = "", mergeHeadFile = "", prefix = "", toRoot = ""] = output.split("\n");
  return { git, root: resolve(cwd, toRoot), prefix, commonDir, hooksDir, mergeHeadFile, isBare: bare === "true" };
}

export async function hasOtherWorktrees({ git }: Repository): Promise<boolean> {
  const lines = await git.lines(["worktree", "list", "--porcelain"]);
  return lines.filter((line) => line.startsWith("worktree ")).length > 1;
}
