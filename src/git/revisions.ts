import { ReviewError } from "../domain/errors.js";
import type { Base } from "./diff.js";
import { type Git, GitError } from "./run.js";

export async function resolveCommit(git: Git, revision: string): Promise<string> {
  // Through stdin, a name that looks like an option stays a name. The second step lets `:/text` through.
  const lookUp = async (name: string): Promise<string | undefined> => {
    const answer = await git.text(["cat-file", "--batch-check=%(objectname)"], { input: `${name}\n` }).catch(noAnswer);
    return /^([0-9a-f]{40,64})\n$/.exec(answer)?.[1];
  };
  const object = await lookUp(revision);
  const commit = object && (await lookUp(`${object}^{commit}`));
  if (commit) return commit;
  throw new ReviewError(
    `"${revision}" is not a commit in this repository; check the name with \`git log\`, or fetch it.`,
  );
}

function noAnswer(error: unknown): string {
  if (error instanceof GitError) return "";
  throw error;
}

/** Read from the object itself: in a shallow clone `git log` shows the oldest commit as having no parent. */
export async function parentsOf(git: Git, commit: string): Promise<string[]> {
  const [header = ""] = (await git.text(["cat-file", "commit", commit])).split("\n\n");
  const parents = [...header.matchAll(/^parent (\w+)$/gm)].map(([, id = ""]) => id);
  if (parents.length === 0) return [];
  const present = await git.lines(["rev-list", "--no-walk", "--missing=allow-any", "--ignore-missing", ...parents]);
  if (present.length >= new Set(parents).size) return parents;
  throw new ReviewError(`The parent of ${commit.slice(0, 10)} is not in this clone; run \`git fetch --deepen=1\`.`);
}

export async function forkPoint(git: Git, one: string, other: string): Promise<string> {
  const [commit] = await git.lines(["merge-base", one, other], { allowExit: [1] });
  if (commit) return commit;
  throw new ReviewError("Those revisions share no history here; in a shallow clone, run `git fetch --unshallow`.");
}

/**
 * What the code was before any new work: nothing, the one parent, or the automatic merge of several.
 * A git older than 2.38 cannot work out that merge, and the first parent stands in for it.
 */
export async function baseOf(git: Git, parents: readonly string[]): Promise<Base> {
  const [first, ...others] = parents;
  if (!first) return { id: (await git.text(["hash-object", "-t", "tree", "--stdin"])).trim(), isMerge: false };
  let merged = first;
  for (const other of others) {
    const next = await mergeCommits(git, merged, other);
    if (!next) return { id: first, isMerge: false };
    merged = next;
  }
  return { id: merged, isMerge: others.length > 0 };
}

/** Writes only unreferenced objects. The index, the files and the refs are left alone. */
async function mergeCommits(git: Git, ours: string, theirs: string): Promise<string | undefined> {
  const merge = ["merge-tree", "--write-tree", "--allow-unrelated-histories", ours, theirs];
  // Exit 1 means conflicts, and still gives a tree, with markers in it. Exit 129 is an old git's usage message.
  const [tree] = await git.lines(merge, { allowExit: [1, 129] });
  if (!tree) return undefined;
  const config = { "user.name": "review", "user.email": "review@localhost" };
  const commit = ["commit-tree", "--no-gpg-sign", "-m", "Automatic merge", "-p", ours, "-p", theirs, tree];
  return (await git.text(commit, { config })).trim();
}
