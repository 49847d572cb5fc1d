import type { Change } from "../domain/change.js";
import { ReviewError } from "../domain/errors.js";
import { splitLines } from "../domain/text.js";
import { diffVersions } from "./diff.js";
import { baseOf } from "./revisions.js";
import type { Git } from "./run.js";

interface Update {
  localId: string;
  remoteRef: string;
  remoteId: string;
}

// `LOCAL_REF LOCAL_ID REMOTE_REF REMOTE_ID`, read from the right since the local ref can hold spaces.
const REF_LINE = / ([0-9a-f]{40,64}) (\S+) ([0-9a-f]{40,64})$/;

/** For each pushed ref, the work that the remote does not have yet. */
export async function pushedChanges(git: Git, remote: string, refLines: string): Promise<Change[]> {
  const lines = splitLines(refLines).filter(Boolean);
  const updates = lines.map(parseRefLine).filter(({ remoteRef }) => !remoteRef.startsWith("refs/notes/"));
  const pushed = new Set(updates.map(({ localId }) => localId).filter(isSet));
  if (pushed.size === 0) return [];
  const published = [...updates.map(({ remoteId }) => remoteId).filter(isSet), ...(await trackedIds(git, remote))];
  const changes = new Map<string, Change>();
  for (const localId of pushed) {
    const { tip, boundaries } = await newCommits(git, localId, published);
    if (!tip || changes.has(tip)) continue;
    changes.set(tip, await diffVersions(git, await baseOf(git, await newest(git, boundaries)), tip));
  }
  return [...changes.values()];
}

const isSet = (id: string): boolean => /[^0]/.test(id);

function parseRefLine(line: string): Update {
  const [, localId, remoteRef, remoteId] = REF_LINE.exec(line) ?? [];
  if (localId && remoteRef && remoteId) return { localId, remoteRef, remoteId };
  throw new ReviewError(`"${line}" is not a ref line from git push; pass the hook's standard input on unchanged.`);
}

/** A URL or a newly added remote has no tracking refs, and all history would look new; then every remote's count. */
async function trackedIds(git: Git, remote: string): Promise<string[]> {
  const own = remote ? await git.lines(["rev-parse", `--remotes=${remote}`]) : [];
  return own.length > 0 ? own : git.lines(["rev-parse", "--remotes"]);
}

/** The boundaries are the published parents of the new commits. The one on the line of first parents comes first. */
async function newCommits(git: Git, id: string, published: string[]): Promise<{ tip?: string; boundaries: string[] }> {
  // The remote's id may be unknown here, and a partial clone must not go and fetch it.
  const flags = ["--parents", "--topo-order", "--missing=allow-any", "--ignore-missing", "--stdin"];
  const input = `${[id, ...published].join("\n^")}\n`;
  const rows = (await git.lines(["rev-list", ...flags], { input })).map((line) => line.split(" "));
  const parents = new Map(rows.map(([commit, ...ofCommit]) => [commit, ofCommit]));
  const tip = rows[0]?.[0];
  let start = tip;
  while (parents.has(start)) start = parents.get(start)?.[0];
  const boundaries = [...parents.values()].flat().filter((parent) => !parents.has(parent));
  return { tip, boundaries: [...new Set(start ? [start, ...boundaries] : boundaries)] };
}

/** Drops the commits that another one descends from, and keeps the order. */
async function newest(git: Git, commits: string[]): Promise<string[]> {
  if (commits.length < 2) return commits;
  const independent = new Set(await git.lines(["merge-base", "--independent", ...commits]));
  return commits.filter((commit) => independent.has(commit));
}
