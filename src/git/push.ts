import type { Change } from "../domain/change.js";
import { ReviewError } from "../domain/errors.js";
import { splitLines } from "../domain/text.js";
import { diffVersions } from "./diff.js";
import { baseOf } from "./revisions.js";
import type { Git } from "./run.js";

// `LOCAL_REF LOCAL_ID REMOTE_REF REMOTE_ID`, read from the right since the local ref can hold spaces.
const REF_LINE = / ([0-9a-f]{40,64}) \S+ ([0-9a-f]{40,64})$/;

/** For each pushed ref, the work that the remote does not have yet. */
export async function pushedChanges(git: Git, remote: string, refLines: string): Promise<Change[]> {
  const updates = splitLines(refLines).filter(Boolean).map(parseRefLine);
  const pushed = new Set(updates.map(({ localId }) => localId).filter(isSet));
  if (pushed.size === 0) return [];
  // A push to a URL has no tracking refs of its own, and all history would look new.
  const trackingRefs = (await git.lines(["remote"])).includes(remote) ? `--remotes=${remote}` : "--remotes";
  const published = [...updates.map(({ remoteId }) => remoteId).filter(isSet), trackingRefs];
  const changes = new Map<string, Change>();
  for (const localId of pushed) {
    const { tip, boundaries } = await newCommits(git, localId, published);
    if (!tip || changes.has(tip)) continue;
    const parents =
      boundaries.length > 1 ? await git.lines(["merge-base", "--independent", ...boundaries]) : boundaries;
    changes.set(tip, await diffVersions(git, await baseOf(git, parents), tip));
  }
  return [...changes.values()];
}

const isSet = (id: string): boolean => /[^0]/.test(id);

function parseRefLine(line: string): { localId: string; remoteId: string } {
  const [, localId, remoteId] = REF_LINE.exec(line) ?? [];
  if (localId && remoteId) return { localId, remoteId };
  throw new ReviewError(`"${line}" is not a ref line from git push; pass the hook's standard input on unchanged.`);
}

async function newCommits(git: Git, id: string, published: string[]): Promise<{ tip?: string; boundaries: string[] }> {
  // The remote's id may be unknown here, and a partial clone must not go and fetch it.
  const flags = ["--boundary", "--topo-order", "--missing=allow-any", "--ignore-missing"];
  const commits = await git.lines(["rev-list", ...flags, id, "--not", ...published]);
  return {
    tip: commits.find((line) => !line.startsWith("-")),
    boundaries: commits.filter((line) => line.startsWith("-")).map((line) => line.slice(1)),
  };
}
