import { earnedBy } from "../../checks/earned.js";
import { fingerprintOf, hashOfSource } from "../../checks/fingerprint.js";
import { CHECKS } from "../../checks/registry.js";
import { decide } from "../../decide/decide.js";
import type { CheckInfo } from "../../domain/check.js";
import { messageOf, UnitTooLargeError } from "../../domain/errors.js";
import { hashOf } from "../../domain/hash.js";
import type { Model, ModelIdentity } from "../../domain/model.js";
import { OUT_OF_TIME } from "../../domain/observation.js";
import { LONGEST_TIMER_MS } from "../../domain/pace.js";
import { type Policy, policyOf, UNMEASURED } from "../../domain/policy.js";
import { backendId } from "../../engine/backend.js";
import { type Attempt, Attempts } from "../../exam/attempt.js";
import type { ExamCase } from "../../exam/cases/case.js";
import { trusting } from "../../exam/outcome.js";
import { attemptPlainly, PLAIN_CHECK } from "../../exam/plain-prompt.js";
import { spotKey } from "../../exam/spots.js";
import { withAnswerCache } from "../../store/answer-cache.js";
import type { Lab } from "../folder.js";
import { type Configuration, ended, failed, type Review } from "./saved.js";

export const HARNESSES = ["basic", "full", "all"] as const;

export interface Harness {
  identity: Configuration["harness"];
  review(examCase: ExamCase, budgetMs: number): Promise<Review>;
}

export interface Weights {
  model: Model;
  /** The model without its adapter. Its standings apply until the adapter has sat the exam. */
  base: ModelIdentity;
  home: string;
}

const neutral = (): number => UNMEASURED.threshold;
// The same for every model, so that a fingerprint tells of the harness alone.
const NO_MODEL = { name: "", sha256: "" };

export function openHarness(name: (typeof HARNESSES)[number], lab: Lab, weights: Weights): Harness {
  const model = withAnswerCache(weights.model, lab.path("cache/answers"), backendId());
  if (name === "basic") {
    const policy = trusting([PLAIN_CHECK], neutral);
    return {
      identity: { name, fingerprint: hashOf(["src/exam/plain-prompt.ts", "src/prompts/unit.ts"].map(hashOfSource)) },
      review: async (examCase, budgetMs) =>
        reviewOf(await plainlyWithin(budgetMs, examCase, model), [PLAIN_CHECK], policy),
    };
  }
  const policy = name === "all" ? trusting(CHECKS, neutral) : earnedPolicy(weights);
  const active = CHECKS.filter(({ id }) => policyOf(policy, id).standing !== "off");
  const wanted = new Map(active.map((check) => [check, policyOf(policy, check.id).threshold]));
  const attempts = new Attempts(model, lab.path("cache/observations"), backendId());
  return {
    identity: {
      name,
      fingerprint: hashOf(CHECKS.map((check) => fingerprintOf(check, NO_MODEL))),
      standings: hashOf(policy),
    },
    review: async (examCase, budgetMs) => reviewOf(await attempts.of(examCase, wanted, budgetMs), CHECKS, policy),
  };
}

function earnedPolicy({ model, base, home }: Weights): Policy {
  const [own, inherited] = [earnedBy(model.identity, home), earnedBy(base, home)];
  const checks = CHECKS.map((check) => {
    const { standing, threshold } = own(check) ?? inherited(check) ?? UNMEASURED;
    return [check.id, { standing, threshold }];
  });
  return { checks: Object.fromEntries(checks), extraHedges: [] };
}

/** Past the budget every unit gets an empty reply, so what was said before it is kept. */
async function plainlyWithin(budgetMs: number, examCase: ExamCase, model: Model): Promise<Attempt> {
  const deadline = AbortSignal.timeout(Math.min(budgetMs, LONGEST_TIMER_MS));
  const gaps: string[] = [];
  const read: Model["read"] = (prefix, unit) => {
    const reading = model.read(prefix, unit, deadline);
    const giveUp = (error: unknown): string => {
      if (!deadline.aborted && !(error instanceof UnitTooLargeError)) throw error;
      gaps.push(deadline.aborted ? OUT_OF_TIME : messageOf(error));
      return "";
    };
    return { ...reading, write: (...ask) => reading.write(...ask).catch(giveUp) };
  };
  const attempt = await attemptPlainly(examCase, { ...model, read });
  return { ...attempt, gaps: [...attempt.gaps, ...gaps] };
}

export function reviewOf(
  { observations, gaps, spots, error }: Attempt,
  checks: readonly CheckInfo[],
  policy: Policy,
): Review {
  if (error) return failed(error);
  const { findings, notReviewed } = decide(observations, checks, policy);
  const claims = observations.flatMap((observation) => observation.claims);
  const remarks = findings.map((finding) => {
    const claim = claims.find(
      ({ path, place }) => path === finding.path && place?.side === finding.side && place.line === finding.line,
    );
    return {
      ...finding,
      symbol: claim?.symbol ?? "",
      spot: (claim && spots[spotKey(claim)]) ?? { line: finding.line, around: "" },
    };
  });
  const unseen = observations.length + gaps.length === 0 ? ["no check looked at it"] : [];
  return ended(remarks, [...gaps, ...notReviewed.map(({ reason }) => reason), ...unseen]);
}
