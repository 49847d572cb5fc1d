import type { Git } from "./run.js";

/** The full id of each, or undefined for one that is ambiguous, absent or no commit. */
export async function fullCommitIds(git: Git, ids: readonly string[]): Promise<(string | undefined)[]> {
  if (ids.length === 0) return [];
  const answers = await git.lines(["cat-file", "--batch-check"], { input: `${ids.join("\n")}\n` });
  return answers.map((answer) => /^(\w+) commit /.exec(answer)?.[1]);
}

/** Those of these commits that the clone has. */
export async function presentCommits(git: Git, ids: readonly string[]): Promise<Set<string>> {
  return new Set((await fullCommitIds(git, ids)).flatMap((id) => id ?? []));
}

export async function isAncestor(git: Git, earlier: string, later: string): Promise<boolean> {
  return earlier !== later && (await git.lines(["merge-base", earlier, later], { allowExit: [1] }))[0] === earlier;
}
