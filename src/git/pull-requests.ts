import type { Git } from "./run.js";

/** The first-parent history of a branch, newest first. */
export const mainline = (git: Git, tip: string): Promise<string[]> =>
  git.lines(["rev-list", "--first-parent", tip, "--"]);

/** Where a pull request's commit left the main line, and the commit of that line that took it in, if one did. */
export async function placeOnMainline(
  git: Git,
  head: string,
  line: readonly string[],
): Promise<{ base?: string; mergedIn?: string }> {
  const later = new Set([head, ...(await git.lines(["rev-list", "--ancestry-path", `${head}..${line[0]}`, "--"]))]);
  const merged = line.findLastIndex((commit) => later.has(commit));
  // After the merge, the fork point of the two would be the commit itself.
  const before = line[merged + 1];
  const [base] = before ? await git.lines(["merge-base", before, head], { allowExit: [1] }) : [];
  return { base, mergedIn: line[merged] };
}

/** The last commit of each pull request that was fetched as `refs/pull/N/head`, by number. */
export async function pullRequestTips(git: Git): Promise<Map<number, string>> {
  const refs = await git.lines(["for-each-ref", "--format=%(objectname) %(refname)", "refs/pull/*/head"]);
  return new Map(refs.map((ref) => [Number(ref.split("/")[2]), ref.slice(0, ref.indexOf(" "))]));
}
