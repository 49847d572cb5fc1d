import { type Check, isQuestion } from "../domain/check.js";
import { type Policy, policyOf, type Standing } from "../domain/policy.js";
import { failed, ok, type Verdict, warning } from "./diagnosis.js";

const STANDINGS: Standing[] = ["blocks", "advises", "unmeasured", "off"];

export function standingVerdict(policy: Policy, checks: readonly Check[]): Verdict {
  const having = (standing: Standing): Check[] => checks.filter(({ id }) => policyOf(policy, id).standing === standing);
  const tally = STANDINGS.filter((standing) => having(standing).length > 0)
    .map((standing) => `${standing}: ${having(standing).length}`)
    .join(", ");
  const another = "choose a larger model from `review model list`, and check what .reviewrc switches off";
  if (checks.every((check) => check.rubric !== "correctness" || having("off").includes(check))) {
    return failed("every correctness check is off, so no code counts as reviewed", another);
  }
  if (having("unmeasured").length > 0) {
    return warning(`${tally}; an unmeasured check never blocks`, "run `review exam`");
  }
  if (checks.filter(isQuestion).every((question) => having("off").includes(question))) {
    return warning(`${tally}; only pattern checks run`, another);
  }
  return having("blocks").length > 0
    ? ok(tally)
    : warning(`${tally}; nothing can block`, "run `review exam --history`");
}
