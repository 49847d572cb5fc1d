import type { Claim } from "./claim.js";
import type { Region } from "./unit.js";

/** All that the checks saw in one unit. Plain data, so it can be stored and replayed. */
export interface Observation {
  region: Region;
  language: string | null;
  /** By check, for those that asked the model. */
  scores: Record<string, number>;
  claims: Claim[];
  /** Why the checks did not all finish. */
  unfinished?: string;
}

export const OUT_OF_TIME = "the time budget ran out";
