// Replays a capable reader's answers to the hook's own prompts through the pass. This measures the harness:
// what the prompts, the context and the verifier lose. It is no figure for any local model.
//
//   node bench/reader.js [UNANSWERED.jsonl]
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHECKS } from "../dist/checks/registry.js";
import { staleCaller } from "../dist/checks/stale-caller/check.js";
import { isQuestion } from "../dist/domain/check.js";
import { RUBRICS } from "../dist/domain/claim.js";
import { hashOf } from "../dist/domain/hash.js";
import { Attempts } from "../dist/exam/attempt.js";
import { builtInCases } from "../dist/exam/cases/load.js";
import { figuresOf } from "../dist/exam/figures.js";
import { outcomeUnder, trusting, wasFound } from "../dist/exam/outcome.js";
import { formatRate } from "../dist/exam/report/tables.js";

// By the hash of a prompt's prefix and unit: each rubric's findings in order, and each verifier question's reply.
const answers = JSON.parse(readFileSync(new URL("reader-answers.json", import.meta.url), "utf8"));
const casesRead = readFileSync(new URL("reader-cases.txt", import.meta.url), "utf8").split("\n");
const unanswered = [];
let current;

const reader = {
  identity: { name: "reader", sha256: "" },
  usage: () => ({ unitsRead: 0, tokensRead: 0, tokensWritten: 0 }),
  read(prefix, unit) {
    const id = hashOf(prefix, unit).slice(0, 10);
    const findingsFor = ({ question }) =>
      answers[id]?.[RUBRICS.find((name) => question.split("\n").at(-1).includes(name))];
    const lacking = (ask, fallback) => {
      unanswered.push({ case: current.id, id, prefix, unit, ...ask });
      return fallback;
    };
    return {
      async choose(ask) {
        return (findingsFor(ask) ?? lacking(ask, [])).length > 0 ? [1, 0] : [0, 1];
      },
      async write(ask) {
        if (ask.answerStart) return answers[id].verdicts?.[ask.question] ?? lacking(ask, "none");
        return findingsFor(ask).find((finding) => !ask.question.includes(finding)) ?? "none";
      },
    };
  },
};

const questions = CHECKS.filter(isQuestion);
const policy = trusting(questions, () => 0.5);
const folder = mkdtempSync(join(tmpdir(), "review-reader-"));
const attempts = new Attempts(reader, folder, "reader");
const groups = new Map();
for (current of builtInCases().filter(({ id }) => casesRead.includes(id))) {
  const attempt = await attempts.of(current, new Map(questions.map((check) => [check, 0.5])), Infinity);
  const outcome = outcomeUnder(policy, questions, current, attempt);
  const isLead = current.defects.length > 0 && (await isForLead(current));
  const named = current.defects.length > 1 || current.id.includes("false-alarms");
  const group = named ? current.id : isLead ? "stale callers" : current.critical ? "critical cases" : "seeded cases";
  groups.set(group, [...(groups.get(group) ?? []), outcome]);
  for (const { fate, defect } of outcome.faults.filter((fault) => !isLead && !wasFound(fault))) {
    console.log(`${fate}: ${current.id}: ${defect.summary}`);
  }
  for (const { check, priority, messages } of current.defects.length === 0 ? outcome.findings : []) {
    console.log(`false alarm: ${current.id}: ${check}, ${priority}: ${messages[0]}`);
  }
}
rmSync(folder, { recursive: true });

/** The questions are never shown a caller in another file. Those faults belong to the check that looks for them. */
async function isForLead(examCase) {
  const leads = [staleCaller];
  const attempt = await attempts.of(examCase, new Map(leads.map((check) => [check, 0.5])), Infinity);
  return outcomeUnder(
    trusting(leads, () => 0.5),
    leads,
    examCase,
    attempt,
  ).faults.every(wasFound);
}

const rows = [...groups].sort().map(([group, outcomes]) => {
  const { recall, cleanBlocked, cleanRemarked } = figuresOf(outcomes);
  return [
    group,
    {
      found: formatRate(recall),
      "clean blocked": formatRate(cleanBlocked),
      "clean remarked": formatRate(cleanRemarked),
    },
  ];
});
console.table(Object.fromEntries(rows));
console.log("The four questions alone, answered by a capable reader. This is no figure for any local model.");
if (unanswered.length > 0) {
  console.log(`${unanswered.length} prompts have no answer and were taken as "no", so these figures do not hold.`);
  if (process.argv[2]) writeFileSync(process.argv[2], unanswered.map((prompt) => JSON.stringify(prompt)).join("\n"));
  process.exitCode = 1;
}
