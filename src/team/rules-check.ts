import { QUESTION_SOURCES, writeFindings } from "../checks/question.js";
import type { Check } from "../domain/check.js";
import { YES_NO } from "../prompts/finder.js";
import { breachAsk, breachQuestion, underRules } from "../prompts/team.js";

export interface Rules extends Pick<Check, "id" | "rubric" | "replaces" | "digest"> {
  /** Empty for a file that they do not apply to. */
  textFor(path: string): string;
  question?: string;
}

/** An open question on a team's own rules. */
export function rulesCheck({ textFor, question, ...identity }: Rules): Check {
  return {
    ...identity,
    languages: null,
    sources: [...QUESTION_SOURCES, "src/team/rules-check.ts"],
    rulesFor: textFor,
    appliesTo: (path) => textFor(path) !== "",
    async ask(unit, plainReading) {
      const rules = textFor(unit.file.diff.path);
      if (!rules) return undefined;
      const reading = underRules(plainReading, rules);
      const [score = 0] = await reading.choose(breachQuestion(question), YES_NO);
      return { score, assertions: writeFindings(breachAsk, unit, reading), verifyOn: reading };
    },
  };
}
