import { ReviewError } from "../../domain/errors.js";
import { comparePaired, type Paired } from "../../exam/statistics.js";
import { logUse } from "../corpus/edition.js";
import type { Lab } from "../folder.js";
import { unique } from "../lists.js";
import { type Configuration, type Run, readRun } from "../runs/saved.js";
import { type Difference, differenceOf } from "./difference.js";
import { type Grading, gradingsOf, type TaskGrade } from "./grading.js";
import { policyId } from "./policy.js";
import { faultsFound, isFaulty, type Summary, summaryOf } from "./summary.js";

export interface Contrast {
  first: string;
  second: string;
  /** What differs between the two. With more than one, no difference can be put down to any. */
  factors: string[];
  score: Difference | null;
  cleanRemarked: Difference | null;
  faultsFound: Paired;
  /** The difference in score again, on the tasks with strong evidence and on the others. */
  byEvidence: { strong: Difference | null; plain: Difference | null };
}

export interface Compared {
  policy: string;
  judge: Grading["judge"];
  /** Those that every run sat against the same reference, and how many others some run sat. */
  tasks: { faulty: number; clean: number; leftOut: number };
  runs: (Summary & { configuration: Configuration; scoreByEvidence: Record<"strong" | "plain", number | null> })[];
  contrasts: Contrast[];
}

export interface CompareRequest {
  runs: readonly string[];
  /** `NAME@VERSION`, and a judge's name. Left out, those of the newest grades that all runs share. */
  policy?: string;
  judge?: string;
}

interface Side {
  run: Run;
  grades: TaskGrade[];
}

export function compareRuns(lab: Lab, request: CompareRequest): Compared {
  const runs = unique(request.runs).map((name) => readRun(lab, name));
  if (runs.length < 2) throw new ReviewError("A comparison takes two runs or more; name them.");
  const gradings = gradedAlike(
    runs.map(({ name }) => gradingsOf(lab, name)),
    request,
  );
  const keyOf = ({ task, reference }: TaskGrade): string => `${task} ${reference}`;
  const sat = gradings.map(({ grades }) => new Set(grades.map(keyOf)));
  const sides = runs.map((run, index): Side => {
    const shared = gradings[index]?.grades.filter((grade) => sat.every((keys) => keys.has(keyOf(grade)))) ?? [];
    return { run, grades: shared.sort((a, b) => (a.task < b.task ? -1 : 1)) };
  });
  const shared = sides[0]?.grades ?? [];
  if (shared.length === 0)
    throw new ReviewError("These runs share no task; make them on the same --split of one corpus.");
  for (const run of runs) logUse(lab, run, `compare ${run.name}`);

  const all = unique(gradings.flatMap(({ grades }) => grades.map(({ task }) => task)));
  const faulty = shared.filter(isFaulty).length;
  return {
    policy: policyId(gradings[0].policy),
    judge: gradings[0].judge,
    tasks: { faulty, clean: shared.length - faulty, leftOut: all.length - shared.length },
    runs: sides.map(({ run: { name, configuration }, grades }) => {
      const scoreOn = (strong: boolean) =>
        summaryOf({ run: name, grades: grades.filter(({ isStrong }) => isStrong === strong) }).score;
      return {
        ...summaryOf({ run: name, grades }),
        configuration,
        scoreByEvidence: { strong: scoreOn(true), plain: scoreOn(false) },
      };
    }),
    contrasts: sides.flatMap((first, index) => sides.slice(index + 1).map((second) => contrastOf(first, second))),
  };
}

/** One grading of each run, all under one policy and one judge. */
function gradedAlike(
  [first = [], ...others]: Grading[][],
  { policy, judge, runs }: CompareRequest,
): [Grading, ...Grading[]] {
  for (const one of first.toReversed()) {
    const id = policyId(one.policy);
    if ((policy && policy !== id && policy !== one.policy.name) || (judge && judge !== one.judge.name)) continue;
    const isAlike = (other: Grading): boolean =>
      policyId(other.policy) === id && other.judge.fingerprint === one.judge.fingerprint;
    const alike = others.flatMap((gradings) => gradings.findLast(isAlike) ?? []);
    if (alike.length === others.length) return [one, ...alike];
  }
  const wanted = `${policy ? `the policy ${policy}` : "one policy"} and ${judge ? `the judge ${judge}` : "one judge"}`;
  throw new ReviewError(
    `These runs have not all been graded under ${wanted}; run \`review lab grade ${runs.join(" ")}\`.`,
  );
}

function contrastOf(first: Side, second: Side): Contrast {
  const pairs = first.grades.map((grade, index) => [grade, second.grades[index] ?? grade] as const);
  const faulty = pairs.filter(([grade]) => isFaulty(grade));
  const controls = pairs.filter((pair) => pair.every((grade) => !isFaulty(grade) && grade.reward !== null));
  const between = (some: typeof pairs, value: (grade: TaskGrade) => number, widest?: number) =>
    differenceOf(
      some.map(([a, b]) => [value(a), value(b)]),
      widest,
    );
  const scoreOn = (some: typeof pairs) => between(some, ({ reward }) => reward ?? 0);
  return {
    first: first.run.name,
    second: second.run.name,
    factors: factorsBetween(first.run, second.run),
    score: scoreOn(faulty),
    cleanRemarked: between(controls, ({ verdicts }) => Math.sign(verdicts.length), 1),
    faultsFound: comparePaired(
      faulty.flatMap(([a, b]) => faultsFound(a).map((found, at) => [found, faultsFound(b)[at] ?? false] as const)),
    ),
    byEvidence: {
      strong: scoreOn(faulty.filter(([{ isStrong }]) => isStrong)),
      plain: scoreOn(faulty.filter(([{ isStrong }]) => !isStrong)),
    },
  };
}

function factorsBetween(first: Run, second: Run): string[] {
  const [a, b] = [first.configuration, second.configuration];
  // Nothing is known of another tool's model or budget.
  if (!a.model || !b.model) return a.harness.fingerprint === b.harness.fingerprint ? [] : ["tool"];
  const isSameModel = a.model.sha256 === b.model.sha256;
  const isSameAdapter = a.adapter?.sha256 === b.adapter?.sha256;
  const differs = {
    model: !isSameModel,
    adapter: !isSameAdapter,
    harness:
      a.harness.name !== b.harness.name ||
      a.harness.fingerprint !== b.harness.fingerprint ||
      (isSameModel && isSameAdapter && a.harness.standings !== b.harness.standings),
    budget: first.budgetSeconds !== second.budgetSeconds,
  };
  return Object.entries(differs).flatMap(([factor, isDifferent]) => (isDifferent ? factor : []));
}
