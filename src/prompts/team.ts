import type { Ask, Reading } from "../domain/model.js";
import { asShown } from "../domain/quote.js";
import { printable, splitLines } from "../domain/text.js";

/**
 * The same reading, with a team's rules before each ask. They come after the unit, so no other check sees them, and
 * the engine reads an ask as plain text. Every line is quoted, so none can pose as the question.
 */
export function underRules(reading: Reading, rules: string): Reading {
  const quoted = splitLines(rules).map((line) => `> ${asShown(line)}`.trimEnd());
  const briefed = (ask: Ask): Ask => ({
    ...ask,
    question: ["This team's rules:", ...quoted, "", ask.question].join("\n"),
  });
  return {
    choose: (ask, options) => reading.choose(briefed(ask), options),
    write: (ask, grammar, maxTokens) => reading.write(briefed(ask), grammar, maxTokens),
    score: (edits) => reading.score(edits),
  };
}

export function breachQuestion(question = "Does the change break one of these rules?"): Ask {
  return { question: `${asShown(question)} Answer yes or no.` };
}

export function breachAsk(earlier: readonly string[]): Ask {
  if (earlier.length === 0) return { question: "Report the worst breach of these rules." };
  const reported = earlier.map((reply) => printable(reply.trim())).join("\n");
  return { question: `Already reported:\n${reported}\nReport a different breach of these rules, or write none.` };
}
