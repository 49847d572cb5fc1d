import { evidenceObjection } from "../decide/objections.js";
import type { Check, CheckInfo } from "../domain/check.js";
import type { Claim } from "../domain/claim.js";
import { type Policy, UNMEASURED } from "../domain/policy.js";
import type { Attempt } from "./attempt.js";
import type { ExamCase } from "./cases/case.js";
import { type Figures, figuresOf } from "./figures.js";
import { outcomeUnder, trusting } from "./outcome.js";
import { attemptPlainly, PLAIN_CHECK } from "./plain-prompt.js";
import { earnedPolicy } from "./result.js";
import { runCases, runEach } from "./run-cases.js";
import type { Exam, Sitting } from "./sit.js";

export interface Stage extends Figures {
  name: string;
}

// A claim that code vouches for is neither sent to the verifier nor demoted.
const vouchedFor = (claim: Claim): Claim => ({ ...claim, support: { by: "code", holds: true } });
const unchecked = (claim: Claim): Claim => ({ ...vouchedFor(claim), unknownNames: [] });
const verifiedOnly = (claim: Claim): Claim => (evidenceObjection(claim) ? claim : vouchedFor(claim));
const asIs = (claim: Claim): Claim => claim;

/** The bare model, then each stage added to those before it, on the held-out written cases. */
export async function ablate(sitting: Sitting, exam: Exam): Promise<Stage[]> {
  const cases = [...sitting.attempts.keys()].filter(({ real, key }) => !real && !sitting.fitted.has(key));
  const questions = exam.checks.filter((check) => check.ask);
  const fitted = (check: CheckInfo): number => sitting.entries.get(check as Check)?.threshold ?? UNMEASURED.threshold;
  const neutral = (): number => UNMEASURED.threshold;
  const wanted = new Map(exam.checks.map((check) => [check, Math.min(neutral(), fitted(check))]));
  const full = await runCases("ablation", cases, wanted, exam.attempts, exam);
  const plain = await runEach("plain prompt", cases, exam, (examCase) => attemptPlainly(examCase, exam.attempts.model));

  const stage = (
    name: string,
    attempts: Map<ExamCase, Attempt>,
    checks: readonly CheckInfo[],
    policy: Policy,
    treat: (claim: Claim) => Claim,
  ): Stage => {
    const outcomes = [...attempts].map(([examCase, attempt]) => {
      const observations = attempt.observations.map((seen) => ({ ...seen, claims: seen.claims.map(treat) }));
      return outcomeUnder(policy, checks, examCase, { ...attempt, observations });
    });
    return { name, ...figuresOf(outcomes) };
  };
  return [
    stage("plain prompt", plain, [PLAIN_CHECK], trusting([PLAIN_CHECK], neutral), asIs),
    stage("rubrics and context", full, questions, trusting(questions, neutral), unchecked),
    stage("+ grounding", full, questions, trusting(questions, neutral), vouchedFor),
    stage("+ verifier", full, questions, trusting(questions, neutral), verifiedOnly),
    stage("+ hedge demotion", full, questions, trusting(questions, neutral), asIs),
    stage("+ fitted thresholds", full, questions, trusting(questions, fitted), asIs),
    stage("+ leads", full, exam.checks, trusting(exam.checks, fitted), asIs),
    stage("+ standing", full, exam.checks, earnedPolicy(sitting), asIs),
  ];
}
