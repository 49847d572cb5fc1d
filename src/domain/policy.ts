import type { CheckInfo } from "./check.js";

export type Standing = "blocks" | "advises" | "off" | "unmeasured";

export interface CheckPolicy {
  standing: Standing;
  /** The score above which the check's findings are written. */
  threshold: number;
}

export interface Policy {
  checks: Record<string, CheckPolicy>;
  /** The same for one file, where that can differ. */
  at?(path: string): Record<string, CheckPolicy>;
  extraHedges: readonly string[];
}

export const UNMEASURED: CheckPolicy = { standing: "unmeasured", threshold: 0.5 };

/** Only a correctness claim stops a commit, unless a team says otherwise. */
export function highestStanding({ rubric, onlyAdvises }: CheckInfo): Standing {
  return rubric === "correctness" && !onlyAdvises ? "blocks" : "advises";
}

export function policyOf(policy: Policy, check: string, path?: string): CheckPolicy {
  return ((path !== undefined && policy.at?.(path)) || policy.checks)[check] ?? UNMEASURED;
}

/** The most that a check may do, in general or in any of these files. */
export function highestAmong(policy: Policy, check: string, paths: readonly string[]): Standing {
  const held = new Set([undefined, ...paths].map((path) => policyOf(policy, check, path).standing));
  return (["blocks", "advises", "unmeasured"] as const).find((standing) => held.has(standing)) ?? "off";
}

export function asAdvice(policy: CheckPolicy): CheckPolicy {
  return policy.standing === "blocks" ? { ...policy, standing: "advises" } : policy;
}

/** The policy in which none of these checks blocks anywhere. */
export function withoutBlocking(policy: Policy, ids: readonly string[]): Policy {
  const demote = (checks: Policy["checks"]): Policy["checks"] => ({
    ...checks,
    ...Object.fromEntries(ids.map((id) => [id, asAdvice(checks[id] ?? UNMEASURED)])),
  });
  return { ...policy, checks: demote(policy.checks), at: (path) => demote(policy.at?.(path) ?? policy.checks) };
}
