import { type Claim, placeOf } from "../domain/claim.js";
import type { Model } from "../domain/model.js";
import type { Observation } from "../domain/observation.js";
import { regionOfUnit, type Unit } from "../domain/unit.js";
import { labelledLines, renderUnit } from "../prompts/unit.js";
import { planUnits } from "../units/plan.js";
import { type Attempt, toAttempt } from "./attempt.js";
import type { ExamCase } from "./cases/case.js";

export const PLAIN_CHECK = { id: "plain-prompt", rubric: "correctness", languages: null } as const;

const INSTRUCTIONS = "You are a code reviewer.";
const ASK = { question: 'Review this change. List each problem on a line as "NUMBER: problem", or write "none".' };
const ANY_TEXT = "root ::= .*";
const MAX_TOKENS = 128;

const NUMBERED = /^\W*(?:line )?(\d+)\W+(\S.*)$/gim;
const NO_PROBLEM = /^\W*(?:$|none\b|no (?:problem|issue|bug)|there (?:are|is) no)/i;

/** The baseline: the bare model, with no rubric, context, grammar or verifier. */
export async function attemptPlainly(examCase: ExamCase, model: Model): Promise<Attempt> {
  const { signal } = new AbortController();
  const change = await examCase.open();
  const { units, notReviewed } = await planUnits(change, examCase.ignore ?? [], signal);
  const observations: Observation[] = [];
  for (const unit of units) {
    const reply = await model.read(INSTRUCTIONS, renderUnit(unit, []), signal).write(ASK, ANY_TEXT, MAX_TOKENS);
    observations.push({
      region: regionOfUnit(unit),
      language: unit.file.language,
      scores: {},
      claims: claimsIn(reply, unit),
    });
  }
  return toAttempt(
    change,
    observations,
    notReviewed.map(({ reason }) => reason),
  );
}

/** A remark that names no line is put on the first changed one, which favours the baseline. */
function claimsIn(reply: string, unit: Unit): Claim[] {
  if (NO_PROBLEM.test(reply)) return [];
  const lines = labelledLines(unit);
  const numbered = [...reply.matchAll(NUMBERED)].map(([, label, message = ""]) => ({ label: Number(label), message }));
  return (numbered.length > 0 ? numbered : [{ label: 1, message: reply.trim() }]).map(({ label, message }) => ({
    check: PLAIN_CHECK.id,
    rubric: PLAIN_CHECK.rubric,
    path: unit.file.diff.path,
    symbol: unit.symbol,
    place: placeOf(lines[label - 1] ?? lines[0]),
    priority: "important",
    message,
    evidence: [],
    frame: [],
    unknownNames: [],
    support: { by: "code", holds: true },
  }));
}
