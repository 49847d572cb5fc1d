import type { Change, FileDiff } from "../domain/change.js";
import type { Claim } from "../domain/claim.js";
import { splitLines } from "../domain/text.js";

/** What grading needs to know about the place of a claim. */
export interface Spot {
  /** In the new text, where the labels are. For a removed line, where it would have been. */
  line: number;
  /** The added lines near it. */
  around: string;
}

const LINES_AROUND = 15;

type Placed = Pick<Claim, "path" | "place">;

export const spotKey = ({ path, place }: Placed): string => `${place?.side}:${place?.line}:${path}`;

export async function spotsOf(claims: readonly Placed[], change: Change): Promise<Record<string, Spot>> {
  const spots: Record<string, Spot> = {};
  for (const claim of claims) {
    const diff = change.files.find(({ path }) => path === claim.path);
    if (!diff || !claim.place || spotKey(claim) in spots) continue;
    const line = claim.place.side === "old" ? placeInNewText(diff, claim.place.line) : claim.place.line;
    const lines = splitLines((await change.after.read([diff.path])).get(diff.path) ?? "");
    // Only what the change added: a sibling's name in the old code nearby is what a right answer points to.
    const near = diff.added.filter((added) => Math.abs(added - line) <= LINES_AROUND);
    spots[spotKey(claim)] = { line, around: near.map((added) => lines[added - 1]).join("\n") };
  }
  return spots;
}

/** The line that follows the unchanged lines above a removed one. */
function placeInNewText({ added, removed }: FileDiff, oldLine: number): number {
  let line = oldLine - 1 - removed.filter((other) => other < oldLine).length;
  for (const addedLine of added) if (addedLine <= line) line++;
  return line + 1;
}
