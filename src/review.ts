import { decide } from "./decide/decide.js";
import { statusOf } from "./decide/status.js";
import type { Change } from "./domain/change.js";
import type { Check } from "./domain/check.js";
import type { Model } from "./domain/model.js";
import type { Observation } from "./domain/observation.js";
import { type Policy, policyOf } from "./domain/policy.js";
import { emptyReport, type Report } from "./domain/report.js";
import { observe, type Progress } from "./observe/observe.js";
import { type Plan, planUnits } from "./units/plan.js";

export interface Reviewer {
  model: Model;
  checks: readonly Check[];
  policy: Policy;
}

export interface PassOptions {
  ignore?: readonly string[];
  /** Also run the checks that are off. What they find is withheld. */
  all?: boolean;
  budgetMs?: number;
  onProgress?(progress: Progress): void;
}

export interface Pass {
  report: Report;
  observations: Observation[];
}

/** The whole pass. `reviewerFor` is called only if there is something to read, so an empty change needs no model. */
export async function review(
  changes: readonly Change[],
  reviewerFor: () => Promise<Reviewer>,
  options: PassOptions = {},
): Promise<Pass> {
  const started = performance.now();
  const { ignore = [], budgetMs = Infinity, onProgress } = options;
  // Planning gets half the time, so that even a vast change has some units reviewed.
  const [planning, signal] = [deadline(budgetMs / 2), deadline(budgetMs)];

  const plans: Plan[] = [];
  for (const change of changes) plans.push(await planUnits(change, ignore, planning));
  const report = emptyReport();
  report.skipped = plans.flatMap((plan) => plan.skipped);
  report.notReviewed = plans.flatMap((plan) => plan.notReviewed);
  report.stats.units = plans.reduce((sum, plan) => sum + plan.units.length, 0);

  const observations: Observation[] = [];
  if (report.stats.units > 0) {
    const { model, checks, policy } = await reviewerFor();
    const running = checks.filter(({ id }) => options.all || policyOf(policy, id).standing !== "off");
    const thresholdOf = (check: string): number => policyOf(policy, check).threshold;
    const before = model.usage();
    for (const [index, change] of changes.entries()) {
      const observed = await observe(plans[index]?.units ?? [], {
        change,
        checks: running,
        model,
        thresholdOf,
        signal,
        onProgress,
      });
      observations.push(...observed.observations);
      report.stats.cachedUnits += observed.cachedUnits;
    }
    const { findings, withheld, notReviewed } = decide(observations, checks, policy);
    Object.assign(report, {
      model: model.identity,
      findings,
      withheld,
      notReviewed: [...notReviewed, ...report.notReviewed],
    });
    report.checks = checks.map(({ id, rubric }) => ({ id, rubric, standing: policyOf(policy, id).standing }));
    report.stats.tokensRead = model.usage().tokensRead - before.tokensRead;
    report.stats.tokensWritten = model.usage().tokensWritten - before.tokensWritten;
  }
  report.stats.ms = Math.round(performance.now() - started);
  return { report: { ...report, status: statusOf(report) }, observations };
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

function deadline(ms: number): AbortSignal {
  return ms > LONGEST_TIMER_MS ? new AbortController().signal : AbortSignal.timeout(Math.max(0, Math.round(ms)));
}
