import { type Assertion, PRIORITIES, placeOf } from "../domain/claim.js";
import type { Ask } from "../domain/model.js";
import { printable } from "../domain/text.js";
import type { Unit } from "../domain/unit.js";
import { oneOf } from "./grammar.js";
import type { Rubric } from "./rubrics.js";
import { labelledLines } from "./unit.js";

export const YES_NO = ["yes", "no"] as const;
export const MAX_FINDING_TOKENS = 72;

export function questionAsk({ question }: Rubric): Ask {
  return { question };
}

/** `earlier` holds the model's own replies so far, for this rubric and unit. */
export function findingAsk({ name }: Rubric, earlier: readonly string[]): Ask {
  if (earlier.length === 0) return { question: `Report the worst ${name} fault.` };
  const reported = earlier.map((reply) => printable(reply.trim())).join("\n");
  return { question: `Already reported:\n${reported}\nReport a different ${name} fault, or write none.` };
}

export function findingGrammar(unit: Unit, mayDecline: boolean): string {
  return [
    `root ::= ${mayDecline ? '"none" | ' : ""}label " " priority " When " [^ \\n] [^\\n]* "\\n"?`,
    `label ::= ${oneOf(labelledLines(unit).map((_, index) => String(index + 1)))}`,
    `priority ::= ${oneOf(PRIORITIES)}`,
  ].join("\n");
}

// 4 important When `items` is empty, `items[0].id` throws.
const FINDING = /^(\d+) (\w+) (\S.*)/;

/** Undefined when the reply holds no finding. */
export function parseFinding(reply: string, unit: Unit): Assertion | undefined {
  const [, label, word, sentence] = FINDING.exec(reply.trim()) ?? [];
  const priority = PRIORITIES.find((known) => known === word);
  if (!priority || !sentence) return undefined;
  return { place: placeOf(labelledLines(unit)[Number(label) - 1]), priority, message: sentence.trim(), evidence: [] };
}
