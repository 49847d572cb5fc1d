import type { Check } from "../domain/check.js";
import type { ModelIdentity } from "../domain/model.js";
import type { Policy } from "../domain/policy.js";
import type { Finding } from "../domain/report.js";
import type { Entry, Rate } from "../domain/scorecard.js";
import type { Stage } from "./ablate.js";
import { ranOutOfTime } from "./attempt.js";
import type { ExamCase } from "./cases/case.js";
import { type Figures, figuresOf } from "./figures.js";
import { unpackGrades } from "./grade.js";
import { type Outcome, outcomeAlone, outcomeUnder, wasFound } from "./outcome.js";
import type { Exam, Sitting } from "./sit.js";
import { areaUnderCurve, rateOf } from "./statistics.js";
import { scoresOf } from "./threshold.js";

/** On this run's cases that no threshold was fitted on. Null where there were none of that kind. */
export interface Split {
  written: Figures | null;
  commits: Figures | null;
}

/** Standing and its rates rest on all the evidence so far; the rest is from this run. */
export interface CheckResult extends Omit<Entry, "grades" | "threshold">, Split {
  id: string;
  /** Null for a check that asks the model nothing. */
  threshold: number | null;
  /** How well its question's score parts faulty from clean, before anything is written. */
  auc: number | null;
  criticalPassed: Rate;
}

export interface Mistake {
  kind: "miss" | "false alarm";
  case: string;
  path: string;
  line: number;
  endLine: number;
  side: Finding["side"];
  text: string;
  /** What became of a fault, or which check raised an alarm. */
  cause: string;
}

export interface ModelResult {
  model: ModelIdentity;
  cases: { planned: number; sat: number; fitted: number; outOfTime: number; failed: { id: string; error: string }[] };
  checks: CheckResult[];
  /** All checks together, each with the standing that it has now. */
  hook: Split;
  wouldBlock: { commit: string; subject: string; trueCatch: boolean; findings: Finding[] }[];
  mistakes: Mistake[];
  stages?: Stage[];
}

export function earnedPolicy({ entries }: Sitting): Policy {
  return { checks: Object.fromEntries([...entries].map(([{ id }, entry]) => [id, entry])), extraHedges: [] };
}

/** What the hook would have said on each held-out case. */
export function hookOutcomes(sitting: Sitting, { checks }: Exam): Outcome[] {
  const policy = earnedPolicy(sitting);
  const heldOut = [...sitting.attempts].filter(([{ key }]) => !sitting.fitted.has(key));
  const ranOn = ({ real }: ExamCase): Check[] => checks.filter((check) => !real || sitting.ranOnCommits.has(check));
  return heldOut.map(([examCase, attempt]) => outcomeUnder(policy, ranOn(examCase), examCase, attempt));
}

export function summarise(planned: readonly ExamCase[], sitting: Sitting, exam: Exam): ModelResult {
  const all = [...sitting.attempts];
  const heldOut = all.filter(([{ key }]) => !sitting.fitted.has(key));
  const isCounted = ({ examCase }: Outcome): boolean => !exam.trueCatches.has(examCase.key);
  const hook = hookOutcomes(sitting, exam).filter(isCounted);
  const alone: Outcome[] = [];
  const checks = [...sitting.entries].map(([check, entry]): CheckResult => {
    const { grades: _, ...earned } = entry;
    const ran = heldOut.filter(([{ real }]) => !real || sitting.ranOnCommits.has(check));
    const outcomes = ran.map(([examCase, attempt]) => outcomeAlone(check, entry.threshold, examCase, attempt));
    alone.push(...outcomes);
    const { faulty, clean } = scoresOf(check, ran);
    const critical = [...unpackGrades(entry).values()].filter((grade) => grade.critical);
    const criticalPassed = rateOf(critical, (grade) => grade.critical === "passed");
    return {
      id: check.id,
      ...earned,
      threshold: check.ask ? entry.threshold : null,
      auc: areaUnderCurve(faulty, clean),
      criticalPassed,
      ...split(outcomes.filter(isCounted)),
    };
  });
  const failed = all.flatMap(([{ id }, { error }]) => (error ? [{ id, error }] : []));
  return {
    model: exam.attempts.model.identity,
    cases: {
      planned: planned.length,
      sat: all.length,
      fitted: all.length - heldOut.length,
      outOfTime: all.filter(([, attempt]) => ranOutOfTime(attempt)).length,
      failed,
    },
    checks,
    hook: split(hook),
    wouldBlock: wouldBlock(alone, exam.trueCatches),
    mistakes: [...alone.filter(isCounted).flatMap(falseAlarms), ...hook.flatMap(misses)],
  };
}

function split(outcomes: readonly Outcome[]): Split {
  const figures = (real: boolean): Figures | null => {
    const some = outcomes.filter(({ examCase }) => examCase.real === real);
    return some.length > 0 ? figuresOf(some) : null;
  };
  return { written: figures(false), commits: figures(true) };
}

/** By any check that could earn blocking, since these commits are what decides whether it does. */
function wouldBlock(outcomes: readonly Outcome[], trueCatches: ReadonlySet<string>): ModelResult["wouldBlock"] {
  const listed = new Map<string, ModelResult["wouldBlock"][number]>();
  for (const {
    examCase: { commit, key },
    findings,
  } of outcomes) {
    const blockers = findings.filter(({ blocking }) => blocking);
    if (!commit || blockers.length === 0) continue;
    const earlier = listed.get(key)?.findings ?? [];
    listed.set(key, {
      commit: commit.id,
      subject: commit.subject,
      trueCatch: trueCatches.has(key),
      findings: [...earlier, ...blockers],
    });
  }
  return [...listed.values()];
}

function misses({ examCase, faults, status }: Outcome): Mistake[] {
  return faults
    .filter((fault) => !wasFound(fault) && status !== "failed")
    .map(({ defect: { path, lines, summary, rubric }, fate }) => {
      const cause = `${rubric}: ${status === "incomplete" && fate === "missed" ? "not reviewed" : fate}`;
      return {
        kind: "miss",
        case: examCase.id,
        path,
        line: lines[0],
        endLine: lines[1],
        side: "new",
        text: summary,
        cause,
      };
    });
}

function falseAlarms({ examCase, findings }: Outcome): Mistake[] {
  if (examCase.defects.length > 0) return [];
  return findings.map(({ path, line, endLine, side, messages, check, priority }) => {
    const text = messages.join(" ");
    return { kind: "false alarm", case: examCase.id, path, line, endLine, side, text, cause: `${check}: ${priority}` };
  });
}
