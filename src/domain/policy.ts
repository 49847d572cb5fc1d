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

export function policyOf(policy: Policy, check: string): CheckPolicy {
  return policy.checks[check] ?? UNMEASURED;
}
