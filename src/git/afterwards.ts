import { MAX_FILE_BYTES } from "../domain/change.js";
import { readBlobs } from "./blobs.js";
import type { Git } from "./run.js";

const RECENT_BRANCHES = 30;

/** The text behind each name, a blob id or `REVISION:PATH`. A name of nothing, or of too much, is left out. */
export async function textsNamed(git: Git, names: readonly string[]): Promise<Map<string, string>> {
  const asked = [...new Set(names)].filter((name) => !name.includes("\n"));
  if (asked.length === 0) return new Map();
  const headers = await git.lines(["cat-file", "--batch-check"], { input: `${asked.join("\n")}\n` });
  const found = asked.flatMap((name, index) => {
    const [, id, size] = /^([0-9a-f]+) blob (\d+)$/.exec(headers[index] ?? "") ?? [];
    return id && Number(size) <= MAX_FILE_BYTES ? [{ name, id }] : [];
  });
  const ids = [...new Set(found.map(({ id }) => id))];
  const texts = await readBlobs(git, ids);
  return new Map(found.map(({ name, id }) => [name, texts[ids.indexOf(id)] ?? ""]));
}

/** The commits to a file since some time that `base` does not have. */
export function commitsSince(git: Git, time: string, base: string | null, path: string): Promise<string[]> {
  const seconds = Math.floor(Date.parse(time) / 1000);
  const flags = ["--full-history", "--ignore-missing", `--max-age=${seconds}`, "--branches", "--remotes", "HEAD"];
  return git.lines(["rev-list", ...flags, ...(base ? [`^${base}`] : []), "--", `:(top,literal)${path}`]);
}

/** The tips of the remote branches that hold a commit. */
export function remoteTipsWith(git: Git, commit: string): Promise<string[]> {
  // Exit 129 means that the commit has been pruned.
  const flags = ["--format=%(objectname)", `--contains=${commit}`];
  return git.lines(["for-each-ref", ...flags, "refs/remotes"], { allowExit: [129] });
}

/** Where work in progress is kept: the index, HEAD, the newest stash and the branches last worked on. */
export async function currentVersions(git: Git): Promise<string[]> {
  const flags = ["--format=%(objectname)", "--sort=-committerdate", `--count=${RECENT_BRANCHES}`];
  return [":0", "HEAD", ...(await git.lines(["for-each-ref", ...flags, "refs/heads", "refs/stash"]))];
}
