import { decide } from "./decide/decide.js";
import { statusOf } from "./decide/status.js";
import type { Change } from "./domain/change.js";
import type { Check } from "./domain/check.js";
import type { Model } from "./domain/model.js";
import { type Observation, OUT_OF_TIME } from "./domain/observation.js";
import { deadline } from "./domain/pace.js";
import { highestAmong, type Policy, policyOf, UNMEASURED, withoutBlocking } from "./domain/policy.js";
import { emptyReport, type Finding, type Report } from "./domain/report.js";
import type { NotReviewed, Skipped, Unit } from "./domain/unit.js";
import { type Observed, type Observer, observe, type Progress, type Subject } from "./observe/observe.js";
import { type Plan, planUnits } from "./units/plan.js";

export interface Reviewer {
  model: Model;
  checks: readonly Check[];
  policy: Policy;
  /** Asked before these checks stop a change. Those that it names only advise. */
  doubt?(checks: readonly Check[], signal: AbortSignal): Promise<Doubts>;
}

export type ReviewerFor = (paths: readonly string[], signal: AbortSignal) => Promise<Reviewer>;

export interface Doubts {
  distrusted: string[];
  /** There was no time to find out. */
  undecided: string[];
}

export interface PassOptions {
  ignore?: readonly string[];
  /** More files to skip, each with its reason. */
  skipped?(change: Change): Promise<Skipped[]>;
  /** Also run the checks that are off, and write a finding after every yes. What that adds is withheld. */
  all?: boolean;
  budgetMs?: number;
  /** In place of a budget, for a pass that runs within another's time. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** The report, with what is needed to decide it again under another policy. */
export interface Pass {
  report: Report;
  observations: Observation[];
  /** The parts of the change that never became a unit. */
  unplanned: NotReviewed[];
  /** A check that would have blocked only advised, or could not be confirmed. */
  wasDoubted: boolean;
}

/** The whole pass. `reviewerFor` is called only if there is something to read, so an empty change needs no model. */
export async function review(
  changes: readonly Change[],
  reviewerFor: ReviewerFor,
  options: PassOptions = {},
): Promise<Pass> {
  const started = performance.now();
  const { budgetMs = Infinity } = options;
  // Planning gets half the time, so that even a vast change has some units reviewed.
  const [planning, signal] = [options.signal ?? deadline(budgetMs / 2), options.signal ?? deadline(budgetMs)];

  const plans = new Map<Change, Plan>();
  for (const change of changes) plans.set(change, await planChange(change, options, planning));
  const subjects = [...plans].flatMap(([change, { units }]) => units.map((unit) => ({ unit, change })));
  const unplanned = [...plans.values()].flatMap((plan) => plan.notReviewed);
  const paths = [...new Set(subjects.map(({ unit }) => unit.file.diff.path))];
  const reviewer = subjects.length > 0 ? await reviewerFor(paths, signal) : undefined;
  const { observations, work } = reviewer
    ? await observe(subjects, observerFor(reviewer, paths, signal, options))
    : NOTHING_OBSERVED;
  const checks = reviewer?.checks ?? [];
  const {
    policy,
    unconfirmed,
    wasDoubted = false,
  } = reviewer ? await confirmPolicy(reviewer, observations, signal) : NO_POLICY;
  const { findings, withheld } = decide(observations, checks, policy);
  const notReviewed = gapsIn(subjects, observations, checks, policy);

  const report: Report = {
    ...emptyReport(),
    model: reviewer?.model.identity ?? null,
    checks: checks.map(({ id, rubric }) => ({ id, rubric, standing: highestAmong(policy, id, paths) })),
    findings,
    withheld,
    skipped: [...plans.values()].flatMap((plan) => plan.skipped),
    notReviewed: [...notReviewed, ...unconfirmed, ...unplanned],
    stats: { units: observations.length, ...work, ms: Math.round(performance.now() - started) },
  };
  return { report: { ...report, status: statusOf(report) }, observations, unplanned, wasDoubted };
}

const NOTHING_OBSERVED: Observed = { observations: [], work: { cachedUnits: 0, tokensRead: 0, tokensWritten: 0 } };
const NO_POLICY: Confirmed = { policy: { checks: {}, extraHedges: [] }, unconfirmed: [] };

async function planChange(change: Change, { ignore = [], skipped }: PassOptions, signal: AbortSignal): Promise<Plan> {
  const leftOut = change.files.length > 0 ? ((await skipped?.(change)) ?? []) : [];
  const paths = new Set(leftOut.map(({ path }) => path));
  const plan = await planUnits(
    { ...change, files: change.files.filter(({ path }) => !paths.has(path)) },
    ignore,
    signal,
  );
  return { ...plan, skipped: [...plan.skipped, ...leftOut] };
}

function observerFor(
  { model, checks, policy }: Reviewer,
  paths: readonly string[],
  signal: AbortSignal,
  { all, onProgress }: PassOptions,
): Observer {
  const thresholds = new Map<string, number>();
  const running = checks.flatMap((check) => {
    const active = new Set(paths.filter((path) => all || policyOf(policy, check.id, path).standing !== "off"));
    const lower = (lowest: number, path: string): number =>
      Math.min(lowest, policyOf(policy, check.id, path).threshold);
    thresholds.set(check.id, [...active].reduce(lower, all ? UNMEASURED.threshold : 1));
    return active.size === 0 ? [] : active.size === paths.length ? check : onlyIn(active, check);
  });
  return { checks: running, model, thresholdOf: (id) => thresholds.get(id) ?? 1, signal, onProgress };
}

function onlyIn(paths: ReadonlySet<string>, check: Check): Check {
  const applies = ({ file }: Unit): boolean => paths.has(file.diff.path);
  const { inspect, ask } = check;
  return {
    ...check,
    inspect: inspect && (async (unit, ...rest) => (applies(unit) ? inspect.call(check, unit, ...rest) : [])),
    ask: ask && (async (unit, ...rest) => (applies(unit) ? ask.call(check, unit, ...rest) : undefined)),
  };
}

/** Each unit is held against only those checks that look at its file. */
function gapsIn(
  subjects: readonly Subject[],
  observations: readonly Observation[],
  checks: readonly Check[],
  policy: Policy,
): NotReviewed[] {
  return subjects.flatMap(({ unit }, index) => {
    const looking = checks.filter((check) => !check.passesOver?.(unit.file.diff));
    return decide([{ ...(observations[index] as Observation), claims: [] }], looking, policy).notReviewed;
  });
}

interface Confirmed {
  policy: Policy;
  unconfirmed: NotReviewed[];
  wasDoubted?: boolean;
}

/** Only checks that are about to block are doubted, so a clean change pays nothing for it. */
async function confirmPolicy(
  { checks, policy, doubt }: Reviewer,
  observations: readonly Observation[],
  signal: AbortSignal,
): Promise<Confirmed> {
  const blockersOf = (id: string): Finding[] => {
    const alone = observations.flatMap((seen) => {
      const claims = seen.claims.filter(({ check }) => check === id);
      return claims.length > 0 ? { ...seen, claims } : [];
    });
    return decide(alone, checks, policy).findings.filter(({ blocking }) => blocking);
  };
  const blocking = doubt ? checks.filter(({ id, ask }) => ask && blockersOf(id).length > 0) : [];
  if (!doubt || blocking.length === 0) return { policy, unconfirmed: [] };
  const { distrusted, undecided } = await doubt(blocking, signal);
  return {
    wasDoubted: distrusted.length + undecided.length > 0,
    policy: withoutBlocking(policy, [...distrusted, ...undecided]),
    unconfirmed: undecided
      .flatMap(blockersOf)
      .map(({ path, line, endLine }) => ({ path, line, endLine, reason: OUT_OF_TIME })),
  };
}
