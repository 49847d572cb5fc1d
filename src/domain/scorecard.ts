import type { ModelIdentity } from "./model.js";
import type { CheckPolicy } from "./policy.js";

/** A proportion with its 95% Wilson interval. */
export interface Rate {
  count: number;
  of: number;
  low: number;
  high: number;
}

/** How one check did on one case. */
export interface Grade {
  /** The repository or the set of cases that it came from. */
  source: string;
  real: boolean;
  /** Thresholds were fitted on it, so it proves nothing. */
  fitted: boolean;
  /** The faults of the check's rubric, and how many of them it found. */
  faults: number;
  hits: number;
  /** For a clean change that the check looked at: the worst that it said. */
  alarm?: "none" | "remark" | "block";
  /** It did not finish, so the case counts only where it raised the alarm. */
  partial?: true;
  critical?: "passed" | "failed";
}

export interface Entry extends CheckPolicy {
  fingerprint: string;
  /** Why it has this standing, and what the next one takes. */
  why: string;
  recall: Rate;
  flaggedWritten: Rate;
  flaggedCommits: Rate;
  blockedCommits: Rate;
  /** All the evidence so far. `cases` lists, between spaces, those that share the grade. */
  grades: (Grade & { cases: string })[];
}

export interface Scorecard {
  version: 1;
  /** Null for the checks that use no model. */
  model: ModelIdentity | null;
  checks: Record<string, Entry>;
}
