import { CHECKS } from "../../src/checks/registry.js";
import { isQuestion } from "../../src/domain/check.js";
import { review } from "../../src/review.js";

export const QUESTIONS = CHECKS.filter(isQuestion);

/** Runs the real pass. Every check has `standing`, unless `standings` gives it another. */
export async function reviewWith(model, changes, options = {}) {
  const { checks = QUESTIONS, standing = "advises", standings = {}, extraHedges = [], ...passOptions } = options;
  const entries = checks.map(({ id }) => [id, { standing: standings[id] ?? standing, threshold: 0.5 }]);
  const policy = { checks: Object.fromEntries(entries), extraHedges };
  const { report } = await review([changes].flat(), async () => ({ model, checks, policy }), passOptions);
  return report;
}
