import type { CheckInfo } from "./check.js";

export type Standing = "blocks" | "advises" | "off" | "unmeasured";

export interface CheckPolicy {
  standing: Standing;
  /** The score above which the check's findings are written. */
  threshold: number;
}

export interface Policy {
  checks: Record<string, CheckPolicy>;
  extraHedges: readonly string[];
}

export const UNMEASURED: CheckPolicy = { standing: "unmeasured", threshold: 0.5 };

/** Only a correctness claim stops a commit, unless a team says otherwise. */
export function highestStanding({ rubric }: CheckInfo): Standing {
  return rubric === "correctness" ? "blocks" : "advises";
}

export function policyOf(policy: Policy, check: string): CheckPolicy {
  return policy.checks[check] ?? UNMEASURED;
}
