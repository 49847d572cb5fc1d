import type { Claim } from "./claim.js";
import type { Region } from "./unit.js";

/** All that the checks saw in one unit. Plain data, so it can be stored and replayed. */
export interface Observation {
  region: Region;
  language: string | null;
  /** By check, for those that asked the model. */
  scores: Record<string, number>;
  claims: Claim[];
  /** The first side of the checks that did not finish, and why. */
  unfinished?: { side: "syntax" | "model"; reason: string };
  /** Its file was renamed and no code changed, so there is nothing to read. */
  onlyMoved?: boolean;
}

/** What is held against the check's threshold. A claim that no model weighed passes any. */
export function scoreOf(claim: Claim, { scores }: Observation): number {
  return claim.score ?? scores[claim.check] ?? Infinity;
}

export const OUT_OF_TIME = "the time budget ran out";
