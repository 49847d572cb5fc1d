import type { CheckInfo } from "../domain/check.js";
import { type CheckPolicy, type Policy, UNMEASURED } from "../domain/policy.js";
import type { Config } from "./schema.js";

/** What each check may do: the configuration can switch a rubric off, or grant blocking by hand. */
export function policyFrom(config: Config, checks: readonly CheckInfo[]): Policy {
  const policyOfCheck = ({ id, rubric }: CheckInfo): CheckPolicy => {
    if (!config.rubrics.includes(rubric)) return { ...UNMEASURED, standing: "off" };
    return config.block.includes(id) || config.block.includes(rubric)
      ? { ...UNMEASURED, standing: "blocks" }
      : UNMEASURED;
  };
  return {
    checks: Object.fromEntries(checks.map((check) => [check.id, policyOfCheck(check)])),
    extraHedges: config.hedges,
  };
}
