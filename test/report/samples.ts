import { emptyReport } from "../../src/domain/report.js";

const BLOCKER = {
  id: "0123456789",
  rubric: "correctness",
  check: "correctness/question",
  priority: "important",
  blocking: true,
  path: "src/my price.js",
  side: "new",
  line: 2,
  endLine: 2,
  quote: "return price - tax;",
  frame: [
    { line: 1, text: "function total(price, tax) {" },
    { line: 2, text: "  return price - tax;" },
  ],
  messages: ["When `tax` is due, the total is too low.", "The tax is subtracted."],
  evidence: [{ path: "receipt.js", line: 7, quote: "total(10, 2)" }],
  verifiedBy: "model",
  suggestion: "  return price + tax;",
};

const REMOVAL = {
  ...BLOCKER,
  id: "abcdefabcd",
  priority: "minor",
  blocking: false,
  path: "log.js",
  side: "old",
  quote: "flush();",
  frame: [{ line: 2, text: "flush();" }],
  messages: ["When it exits, lines are lost."],
  evidence: [],
  suggestion: null,
};

/** A blocker, advice on a removed line, a part that was not read and a note. */
export const FULL = {
  ...emptyReport(),
  status: "blocked",
  model: { name: "scripted", sha256: "0".repeat(64) },
  checks: [{ id: "correctness/question", rubric: "correctness", standing: "blocks" }],
  findings: [BLOCKER, REMOVAL],
  notReviewed: [{ path: "main.kt", line: 3, endLine: 9, reason: "no active correctness check covers it" }],
  notes: ["This is not the pinned model."],
};

export const FAILED = { ...emptyReport(), status: "failed", error: "No model is set up; run `review setup`." };

/** The blocker alone, with this text wherever code or a model's words can stand. */
export function saying(text) {
  const evidence = [{ path: text, line: 1, quote: text }];
  const foreign = { path: text, quote: text, frame: [{ line: 2, text }], messages: [text], evidence, suggestion: text };
  return { ...FULL, findings: [{ ...BLOCKER, ...foreign }], notReviewed: [], notes: [text] };
}
