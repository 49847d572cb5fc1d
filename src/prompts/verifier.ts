import type { Ask } from "../domain/model.js";
import { asQuoted } from "../domain/quote.js";
import { printable } from "../domain/text.js";
import type { Unit } from "../domain/unit.js";
import { oneOf } from "./grammar.js";

// The grammar ends the reply. This only has to be more than the longest quote can take.
export const MAX_VERDICT_TOKENS = 400;

/** The verifier gets the claim but not the finder's line, and has to find that for itself. */
export function verifierAsk(message: string): Ask {
  return { question: `Verify this claim, which is unproven: ${printable(message)}`, answerStart: "Line at fault:" };
}

/** Unchanged lines and "none" are on offer too, or the check could not fail. */
export function verifierGrammar(unit: Unit): string {
  const quotes = unit.lines.map(({ text }) => asQuoted(text)).filter(Boolean);
  return [`root ::= " " ("none" | quote "\\nProven: " ("yes" | "no"))`, `quote ::= ${oneOf(quotes)}`].join("\n");
}

export function parseVerdict(reply: string): { quote: string | null; upheld: boolean } {
  const [, quote, vote] = /^(.+)\nProven: (yes|no)$/.exec(reply.trim()) ?? [];
  return { quote: quote?.trim() ?? null, upheld: vote === "yes" };
}
