import { decide } from "./decide/decide.js";
import { statusOf } from "./decide/status.js";
import type { Change } from "./domain/change.js";
import type { Check } from "./domain/check.js";
import type { Model } from "./domain/model.js";
import type { Observation } from "./domain/observation.js";
import { type Policy, policyOf, UNMEASURED } from "./domain/policy.js";
import { emptyReport, type Report } from "./domain/report.js";
import type { NotReviewed } from "./domain/unit.js";
import { type Observed, type Observer, observe, type Progress } from "./observe/observe.js";
import { type Plan, planUnits } from "./units/plan.js";

export interface Reviewer {
  model: Model;
  checks: readonly Check[];
  policy: Policy;
}

export interface PassOptions {
  ignore?: readonly string[];
  /** Also run the checks that are off, and write a finding after every yes. What that adds is withheld. */
  all?: boolean;
  budgetMs?: number;
  onProgress?(progress: Progress): void;
}

/** The report, with what is needed to decide it again under another policy. */
export interface Pass {
  report: Report;
  observations: Observation[];
  /** The parts of the change that never became a unit. */
  unplanned: NotReviewed[];
}

/** The whole pass. `reviewerFor` is called only if there is something to read, so an empty change needs no model. */
export async function review(
  changes: readonly Change[],
  reviewerFor: () => Promise<Reviewer>,
  options: PassOptions = {},
): Promise<Pass> {
  const started = performance.now();
  const { ignore = [], budgetMs = Infinity } = options;
  // Planning gets half the time, so that even a vast change has some units reviewed.
  const [planning, signal] = [deadline(budgetMs / 2), deadline(budgetMs)];

  const plans = new Map<Change, Plan>();
  for (const change of changes) plans.set(change, await planUnits(change, ignore, planning));
  const subjects = [...plans].flatMap(([change, { units }]) => units.map((unit) => ({ unit, change })));
  const unplanned = [...plans.values()].flatMap((plan) => plan.notReviewed);
  const reviewer = subjects.length > 0 ? await reviewerFor() : undefined;
  const { observations, work } = reviewer
    ? await observe(subjects, observerFor(reviewer, signal, options))
    : NOTHING_OBSERVED;
  const { checks = [], policy = { checks: {}, extraHedges: [] } } = reviewer ?? {};
  const { findings, withheld, notReviewed } = decide(observations, checks, policy);

  const report: Report = {
    ...emptyReport(),
    model: reviewer?.model.identity ?? null,
    checks: checks.map(({ id, rubric }) => ({ id, rubric, standing: policyOf(policy, id).standing })),
    findings,
    withheld,
    skipped: [...plans.values()].flatMap((plan) => plan.skipped),
    notReviewed: [...notReviewed, ...unplanned],
    stats: { units: observations.length, ...work, ms: Math.round(performance.now() - started) },
  };
  return { report: { ...report, status: statusOf(report) }, observations, unplanned };
}

const NOTHING_OBSERVED: Observed = { observations: [], work: { cachedUnits: 0, tokensRead: 0, tokensWritten: 0 } };

function observerFor(
  { model, checks, policy }: Reviewer,
  signal: AbortSignal,
  { all, onProgress }: PassOptions,
): Observer {
  const running = checks.filter(({ id }) => all || policyOf(policy, id).standing !== "off");
  const highest = all ? UNMEASURED.threshold : 1;
  const thresholdOf = (check: string): number => Math.min(policyOf(policy, check).threshold, highest);
  return { checks: running, model, thresholdOf, signal, onProgress };
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

function deadline(ms: number): AbortSignal {
  if (ms <= 0) return AbortSignal.abort();
  return ms > LONGEST_TIMER_MS ? new AbortController().signal : AbortSignal.timeout(Math.round(ms));
}
