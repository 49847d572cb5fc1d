import type { CheckInfo } from "../domain/check.js";
import { type CheckPolicy, type Policy, UNMEASURED } from "../domain/policy.js";
import type { Config } from "./schema.js";

/** What each check has earned, unless the configuration switches its rubric off or lets it block. */
export function policyFrom<Known extends CheckInfo>(
  config: Config,
  checks: readonly Known[],
  earnedBy: (check: Known) => CheckPolicy | undefined,
): Policy {
  const policyOfCheck = (check: Known): CheckPolicy => {
    const { standing, threshold } = earnedBy(check) ?? UNMEASURED;
    if (!config.rubrics.includes(check.rubric)) return { standing: "off", threshold };
    const granted = config.block.includes(check.id) || config.block.includes(check.rubric);
    // A check that failed the exam can have a threshold that nothing passes, and would seem to review.
    return granted
      ? { standing: "blocks", threshold: standing === "off" ? UNMEASURED.threshold : threshold }
      : { standing, threshold };
  };
  const entries = checks.map((check) => [check.id, policyOfCheck(check)]);
  return { checks: Object.fromEntries(entries), extraHedges: config.hedges };
}
