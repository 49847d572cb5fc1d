import type { Git } from "./run.js";

export interface PastCommit {
  id: string;
  subject: string;
}

/** The newest commits of HEAD, without merges, which add little of their own. */
export async function recentCommits(git: Git, limit: number): Promise<PastCommit[]> {
  const flags = ["--no-merges", "--no-commit-header", "--format=%H %s", `--max-count=${limit}`];
  const lines = await git.lines(["rev-list", ...flags, "--ignore-missing", "HEAD", "--"]);
  return lines.map((line) => ({ id: line.slice(0, line.indexOf(" ")), subject: line.slice(line.indexOf(" ") + 1) }));
}
