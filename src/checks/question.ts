import type { Check } from "../domain/check.js";
import type { Assertion } from "../domain/claim.js";
import type { Ask, Reading } from "../domain/model.js";
import type { Unit } from "../domain/unit.js";
import {
  findingAsk,
  findingGrammar,
  MAX_FINDING_TOKENS,
  parseFinding,
  questionAsk,
  YES_NO,
} from "../prompts/finder.js";
import type { Rubric } from "../prompts/rubrics.js";
import { labelledLines } from "../prompts/unit.js";

const MAX_FINDINGS_PER_UNIT = 3;

export const QUESTION_SOURCES = [
  "rubrics",
  "src/prompts",
  "src/domain/quote.ts",
  "src/units/context",
  "src/checks/question.ts",
];

/** A rubric's open question: one token first, and findings only if the caller goes on to read them. */
export function questionCheck(rubric: Rubric): Check {
  return {
    id: `${rubric.name}/question`,
    rubric: rubric.name,
    languages: null,
    sources: QUESTION_SOURCES,
    async ask(unit, reading) {
      const [score = 0] = await reading.choose(questionAsk(rubric), YES_NO);
      return { score, assertions: writeFindings((earlier) => findingAsk(rubric, earlier), unit, reading) };
    },
  };
}

/** `askAfter` gives the next ask, from the replies so far. */
export async function* writeFindings(
  askAfter: (earlier: readonly string[]) => Ask,
  unit: Unit,
  reading: Reading,
): AsyncGenerator<Assertion> {
  if (labelledLines(unit).length === 0) return;
  const replies: string[] = [];
  const messages = new Set<string>();
  while (replies.length < MAX_FINDINGS_PER_UNIT) {
    const grammar = findingGrammar(unit, replies.length > 0);
    const reply = await reading.write(askAfter(replies), grammar, MAX_FINDING_TOKENS);
    const assertion = parseFinding(reply, unit);
    // A model that repeats itself has no more to say.
    if (!assertion || messages.has(assertion.message)) return;
    replies.push(reply);
    messages.add(assertion.message);
    yield assertion;
  }
}
