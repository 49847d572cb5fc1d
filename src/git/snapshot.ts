import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { Git, INHERITED_VARIABLES } from "./run.js";

export interface Pinned {
  base: string;
  head: string;
  /** The date of both commits in the snapshot. */
  cutoff: string;
}

/** For work on several repositories by path. One of these variables would send every call to the same one. */
export function forgetInheritedRepository(): void {
  for (const name of INHERITED_VARIABLES) delete process.env[name];
}

/**
 * Makes `folder` a repository of two new commits, which hold the trees of `base` and `head`. It gets those trees'
 * objects and nothing else: no history, message, author, remote or link to the source.
 */
export async function writeSnapshot(source: Git, { base, head, cutoff }: Pinned, folder: string): Promise<Git> {
  mkdirSync(folder, { recursive: true });
  const git = new Git(folder);
  const [format, ...trees] = await source.lines([
    "rev-parse",
    "--show-object-format",
    `${base}^{tree}`,
    `${head}^{tree}`,
  ]);
  await git.text(["init", "--quiet", "--initial-branch=main", `--object-format=${format}`]);
  // No search for deltas: the pack is short-lived. A pack that is not thin holds no base from outside it.
  const pack = resolve(join(folder, ".git", "objects", "pack", "pack"));
  await source.text(["pack-objects", "--quiet", "--revs", "--window=0", "--missing=allow-any", pack], {
    input: `${trees.join("\n")}\n`,
  });

  const person = `review <review@localhost> ${Math.floor(Date.parse(cutoff) / 1000)} +0000`;
  let parent = "";
  for (const tree of trees) {
    const input = `tree ${tree}\n${parent && `parent ${parent}\n`}author ${person}\ncommitter ${person}\n\n${parent ? "Change" : "Base"}\n`;
    parent = (await git.text(["hash-object", "-t", "commit", "-w", "--stdin"], { input })).trim();
  }
  await git.text(["update-ref", "refs/heads/main", parent]);
  return git;
}

/** Writes the files of a snapshot, for a tool that reads them from disk. */
export async function checkOut(snapshot: Git): Promise<void> {
  await snapshot.text(["read-tree", "--reset", "-u", "HEAD"]);
}
