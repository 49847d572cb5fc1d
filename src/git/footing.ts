import type { Change } from "../domain/change.js";
import { type Footprint, GitTree } from "./tree.js";

/** What some work on a change found in its two trees. Work that would find the same would end the same. */
export interface Footing {
  treesId: string;
  sides: { footprint: Footprint; answersId: string }[];
}

export interface GitChange extends Change {
  before: GitTree;
  after: GitTree;
}

export function isFromGit(change: Change): change is GitChange {
  return change.before instanceof GitTree && change.after instanceof GitTree;
}

/** Of all that has been done with the change so far. Nothing if the index changed meanwhile. */
export async function footingOf(change: GitChange): Promise<Footing | undefined> {
  if (await change.after.hasMoved()) return undefined;
  const sides = [change.before, change.after].map(async (tree) => {
    const footprint = await tree.footprint();
    return { footprint, answersId: await tree.answersId(footprint) };
  });
  const [treesId, ...found] = await Promise.all([treesIdOf(change), ...sides]);
  return { treesId, sides: found };
}

export async function standsOn(change: GitChange, { treesId, sides }: Footing): Promise<boolean> {
  // Equal trees need not be searched again.
  if ((await treesIdOf(change)) === treesId) return true;
  const trees = [change.before, change.after];
  const ids = await Promise.all(sides.map(({ footprint }, side) => trees[side]?.answersId(footprint)));
  return sides.every(({ answersId }, side) => answersId === ids[side]);
}

async function treesIdOf({ before, after }: GitChange): Promise<string> {
  return `${String(before.version)} ${await after.contentId()}`;
}
