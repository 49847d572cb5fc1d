import type { Side } from "./change.js";
import type { Evidence, FrameLine, Priority, RubricName } from "./claim.js";
import type { ModelIdentity } from "./model.js";
import type { Standing } from "./policy.js";
import type { NotReviewed, Skipped } from "./unit.js";

export interface Finding {
  id: string;
  rubric: RubricName;
  check: string;
  priority: Priority;
  blocking: boolean;
  path: string;
  side: Side;
  line: number;
  endLine: number;
  quote: string;
  /** The quoted line as it is indented, with up to two on each side. */
  frame: FrameLine[];
  messages: string[];
  evidence: Evidence[];
  /** Null on a withheld finding whose evidence failed. */
  verifiedBy: "model" | "code" | null;
  suggestion: string | null;
}

export interface Withheld extends Finding {
  reason: string;
}

export const EXIT_CODES = { passed: 0, empty: 0, blocked: 1, failed: 2, incomplete: 3 } as const;
export type Status = keyof typeof EXIT_CODES;

export interface Report {
  version: 1;
  status: Status;
  /** Null when the review ended before it needed a model. */
  model: ModelIdentity | null;
  checks: { id: string; rubric: RubricName; standing: Standing }[];
  findings: Finding[];
  withheld: Withheld[];
  skipped: Skipped[];
  notReviewed: NotReviewed[];
  stats: { units: number; cachedUnits: number; tokensRead: number; tokensWritten: number; ms: number };
  /** Where the verdict may not be the team's, such as with another model than the lock pins. */
  notes?: string[];
  /** Why a failed review could not run. */
  error?: string;
}

export function emptyReport(): Report {
  return {
    version: 1,
    status: "empty",
    model: null,
    checks: [],
    findings: [],
    withheld: [],
    skipped: [],
    notReviewed: [],
    stats: { units: 0, cachedUnits: 0, tokensRead: 0, tokensWritten: 0, ms: 0 },
  };
}
