import type { Side } from "./change.js";
import type { DiffLine } from "./unit.js";

export const RUBRICS = ["correctness", "architecture", "simplicity", "efficiency"] as const;
export type RubricName = (typeof RUBRICS)[number];

export const PRIORITIES = ["critical", "important", "minor"] as const;
export type Priority = (typeof PRIORITIES)[number];

export interface Evidence {
  path: string;
  line: number;
  quote: string;
}

/** One of the lines around a claim, in the version of the file that the claim is about. */
export interface FrameLine {
  line: number;
  text: string;
}

/** The verifier's answer, and what the file says about its quote. */
export interface Verdict {
  by: "model";
  /** Null when it found no line at fault. */
  quote: string | null;
  quoteInFile: boolean;
  /** The changed lines of the unit that read like the quote. */
  changedAt: { side: Side; line: number }[];
  upheld: boolean;
}

/** Whether every piece of a claim's evidence was found again in the tree. */
export interface Rereading {
  by: "code";
  holds: boolean;
}

/** What a check asserts, before anything has tested it. */
export interface Assertion {
  /** Null when the model named no line that the change added or removed. */
  place: { side: Side; line: number; quote: string } | null;
  priority: Priority;
  message: string;
  /** Lines elsewhere that prove it. Without any, the verifier has to uphold it. */
  evidence: Evidence[];
  /** What should stand in place of the line, with its indentation. It can be several lines. */
  suggestion?: string;
  /** How much the model prefers the suggestion, from 0 to 1, where it was asked. */
  score?: number;
}

/** An assertion with every fact that deciding needs. Plain data, so it can be stored and replayed. */
export interface Claim extends Assertion {
  check: string;
  rubric: RubricName;
  path: string;
  symbol: string;
  frame: FrameLine[];
  /** Code that the message names and that exists nowhere in the repository. */
  unknownNames: string[];
  support: Verdict | Rereading;
}

export function placeOf(line: DiffLine | undefined): Assertion["place"] {
  return line ? { side: line.kind === "removed" ? "old" : "new", line: line.line, quote: line.text.trim() } : null;
}
