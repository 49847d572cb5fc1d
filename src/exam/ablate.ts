import { evidenceObjection } from "../decide/objections.js";
import { type Check, type CheckInfo, isQuestion } from "../domain/check.js";
import type { Claim } from "../domain/claim.js";
import { type Policy, UNMEASURED } from "../domain/policy.js";
import type { Attempt } from "./attempt.js";
import type { ExamCase } from "./cases/case.js";
import { type Figures, figuresOf } from "./figures.js";
import { confinedToChange } from "./narrowed.js";
import { outcomeUnder, trusting } from "./outcome.js";
import { attemptPlainly, PLAIN_CHECK } from "./plain-prompt.js";
import { earnedPolicy } from "./result.js";
import { type Pace, runCases, runEach } from "./run-cases.js";
import type { Exam, Sitting } from "./sit.js";

export interface Stage extends Figures {
  name: string;
}

// A claim that code vouches for is neither sent to the verifier nor demoted.
const vouchedFor = (claim: Claim): Claim => ({ ...claim, support: { by: "code", holds: true } });
const unchecked = (claim: Claim): Claim => ({ ...vouchedFor(claim), unknownNames: [] });
const verifiedOnly = (claim: Claim): Claim => (evidenceObjection(claim) ? claim : vouchedFor(claim));

const neutral = (): number => UNMEASURED.threshold;

/** The bare model, then each stage added to those before it, on the held-out written cases. */
export async function ablate(sitting: Sitting, exam: Exam): Promise<Stage[]> {
  const cases = [...sitting.attempts.keys()].filter(({ real, key }) => !real && !sitting.fitted.has(key));
  const questions = exam.checks.filter(isQuestion);
  const leads = exam.checks.filter((check) => !isQuestion(check));
  const fitted = (check: CheckInfo): number => sitting.entries.get(check as Check)?.threshold ?? UNMEASURED.threshold;
  const wanted = new Map(exam.checks.map((check) => [check, Math.min(neutral(), fitted(check))]));
  const full = await runCases("ablation", cases, wanted, exam.attempts, exam);
  const plain = await runEach("plain prompt", cases, exam, (examCase) => attemptPlainly(examCase, exam.attempts.model));
  return [
    stage("plain prompt", plain, [PLAIN_CHECK], trusting([PLAIN_CHECK], neutral)),
    stage("rubrics and context", full, questions, trusting(questions, neutral), unchecked),
    stage("+ grounding", full, questions, trusting(questions, neutral), vouchedFor),
    stage("+ verifier", full, questions, trusting(questions, neutral), verifiedOnly),
    stage("+ hedge demotion", full, questions, trusting(questions, neutral)),
    stage("+ fitted thresholds", full, questions, trusting(questions, fitted)),
    stage("+ leads", full, exam.checks, trusting(exam.checks, fitted)),
    stage("+ standing", full, exam.checks, earnedPolicy(sitting)),
    ...(await ablateLeads(cases, leads, fitted, exam)),
  ];
}

/** The leads alone: without the rest of the repository, with it, and then with the model as second witness. */
export async function ablateLeads(
  cases: readonly ExamCase[],
  leads: readonly Check[],
  thresholdOf: (check: CheckInfo) => number,
  exam: Pace & Pick<Exam, "attempts">,
): Promise<Stage[]> {
  // Every score is above this, so the model overrules nothing.
  const any = (): number => -1;
  const wanted = new Map(leads.map((check) => [check, any()]));
  const confined = await runCases("changed files", cases.map(confinedToChange), wanted, exam.attempts, exam);
  const whole = await runCases("leads", cases, wanted, exam.attempts, exam);
  return [
    stage("leads, changed files only", confined, leads, trusting(leads, any)),
    stage("+ repository look-up", whole, leads, trusting(leads, any)),
    stage("+ second witness", whole, leads, trusting(leads, thresholdOf)),
  ];
}

function stage(
  name: string,
  attempts: Map<ExamCase, Attempt>,
  checks: readonly CheckInfo[],
  policy: Policy,
  treat = (claim: Claim): Claim => claim,
): Stage {
  const outcomes = [...attempts].map(([examCase, attempt]) => {
    const observations = attempt.observations.map((seen) => ({ ...seen, claims: seen.claims.map(treat) }));
    return outcomeUnder(policy, checks, examCase, { ...attempt, observations });
  });
  return { name, ...figuresOf(outcomes) };
}
