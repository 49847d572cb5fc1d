import { decide } from "./decide/decide.js";
import { statusOf } from "./decide/status.js";
import type { Change } from "./domain/change.js";
import type { Check } from "./domain/check.js";
import type { Model } from "./domain/model.js";
import type { Observation } from "./domain/observation.js";
import { type Policy, policyOf, UNMEASURED } from "./domain/policy.js";
import { emptyReport, type Report } from "./domain/report.js";
import type { NotReviewed } from "./domain/unit.js";
import { observe, type Progress } from "./observe/observe.js";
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
  const all = <Part extends keyof Plan>(part: Part): Plan[Part][number][] =>
    [...plans.values()].flatMap((plan): Plan[Part][number][] => plan[part]);
  const reviewer = all("units").length > 0 ? await reviewerFor() : undefined;
  const { observations, work } = reviewer ? await observeAll(plans, reviewer, signal, options) : NOTHING_OBSERVED;
  const { checks = [], policy = { checks: {}, extraHedges: [] } } = reviewer ?? {};
  const { findings, withheld, notReviewed } = decide(observations, checks, policy);

  const report: Report = {
    ...emptyReport(),
    model: reviewer?.model.identity ?? null,
    checks: checks.map(({ id, rubric }) => ({ id, rubric, standing: policyOf(policy, id).standing })),
    findings,
    withheld,
    skipped: all("skipped"),
    notReviewed: [...notReviewed, ...all("notReviewed")],
    stats: { units: observations.length, ...work, ms: Math.round(performance.now() - started) },
  };
  return { report: { ...report, status: statusOf(report) }, observations, unplanned: all("notReviewed") };
}

interface Observed {
  observations: Observation[];
  work: Omit<Report["stats"], "units" | "ms">;
}

const NOTHING_OBSERVED: Observed = { observations: [], work: { cachedUnits: 0, tokensRead: 0, tokensWritten: 0 } };

async function observeAll(
  plans: Map<Change, Plan>,
  { model, checks, policy }: Reviewer,
  signal: AbortSignal,
  { all, onProgress }: PassOptions,
): Promise<Observed> {
  const running = checks.filter(({ id }) => all || policyOf(policy, id).standing !== "off");
  const highest = all ? UNMEASURED.threshold : 1;
  const thresholdOf = (check: string): number => Math.min(policyOf(policy, check).threshold, highest);
  const before = model.usage();
  let observations: Observation[] = [];
  let cachedUnits = 0;
  for (const [change, { units }] of plans) {
    const observed = await observe(units, { change, checks: running, model, thresholdOf, signal, onProgress });
    observations = observations.concat(observed.observations);
    cachedUnits += observed.cachedUnits;
  }
  const { tokensRead, tokensWritten } = model.usage();
  const work = {
    cachedUnits,
    tokensRead: tokensRead - before.tokensRead,
    tokensWritten: tokensWritten - before.tokensWritten,
  };
  return { observations, work };
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

function deadline(ms: number): AbortSignal {
  if (ms <= 0) return AbortSignal.abort();
  return ms > LONGEST_TIMER_MS ? new AbortController().signal : AbortSignal.timeout(Math.round(ms));
}
