// Measures the leads with smollm2-1.7b and its shipped standing, and prints the tables of docs/quality.md.
// Observations are kept, so a rerun continues, and commits that `npm run scorecards` has replayed cost nothing.
//
//   npm run bench:leads -- FOLDER_OF_CLONES [MORE_CASES...]
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { earnedBy } from "../dist/checks/earned.js";
import { CHECKS } from "../dist/checks/registry.js";
import { isQuestion } from "../dist/domain/check.js";
import { backendId } from "../dist/engine/backend.js";
import { LocalModel } from "../dist/engine/local-model.js";
import { ablateLeads } from "../dist/exam/ablate.js";
import { Attempts } from "../dist/exam/attempt.js";
import { historyCases } from "../dist/exam/cases/commits.js";
import { loadCases } from "../dist/exam/cases/load.js";
import { figuresOf } from "../dist/exam/figures.js";
import { asTheHookSees } from "../dist/exam/narrowed.js";
import { outcomeUnder, wasFound } from "../dist/exam/outcome.js";
import { formatRate } from "../dist/exam/report/tables.js";
import { runCases } from "../dist/exam/run-cases.js";
import { openRepository } from "../dist/git/repository.js";
import { locateModel } from "../dist/models/locate.js";
import { withAnswerCache } from "../dist/store/answer-cache.js";
import { reviewHome } from "../dist/store/home.js";
import { CODE_LANGUAGES } from "../dist/syntax/code/idioms.js";

const COMMITS_EACH = 150;
const SIZES = [
  ["1 to 29", 30],
  ["30 to 99", 100],
  ["100 to 299", 300],
  ["300 and more", Infinity],
];

const [clones, ...moreCases] = process.argv.slice(2);
const home = reviewHome();
const model = new LocalModel(await locateModel(home, "smollm2-1.7b"), home);
const cached = withAnswerCache(model, join(home, "exam", "answers"), backendId());
const exam = { attempts: new Attempts(cached, join(home, "exam", "observations"), backendId()) };
const earned = earnedBy(model.identity, home);
const leads = CHECKS.filter((check) => !isQuestion(check) && earned(check)?.standing !== "off");
const policy = { checks: Object.fromEntries(leads.map((check) => [check.id, earned(check)])), extraHedges: [] };
const thresholdOf = ({ id }) => policy.checks[id].threshold;

async function outcomesOn(cases) {
  const wanted = new Map(leads.map((check) => [check, thresholdOf(check)]));
  const attempts = await runCases("leads", cases, wanted, exam.attempts, exam);
  return [...attempts].map(([examCase, attempt]) => ({
    ...outcomeUnder(policy, leads, examCase, attempt),
    hasCode: attempt.observations.some(({ language }) => CODE_LANGUAGES.includes(language)),
  }));
}

function printTable(title, head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

function printFindings(outcomes) {
  for (const { examCase, findings, faults } of outcomes) {
    const verdict = faults.length === 0 ? "presumed clean" : faults.some(wasFound) ? "hit" : "no hit";
    for (const { check, path, line, messages } of findings) {
      console.log(`${examCase.source} ${examCase.id} (${verdict}) ${check} ${path}:${line} ${messages[0]}`);
    }
  }
}

const cellsOf = ({ recall, faultyBlocked, cleanBlocked, cleanRemarked, incomplete }) => [
  ...[recall, faultyBlocked, cleanBlocked, cleanRemarked].map(formatRate),
  incomplete,
];

async function measureCases(path) {
  const cases = loadCases(path, clones);
  const stages = await ablateLeads(cases, leads, thresholdOf, exam);
  const outcomes = await outcomesOn(cases);
  const rubrics = [...new Set(cases.flatMap(({ defects }) => defects.map(({ rubric }) => rubric)))].sort();
  const rows = [
    ...stages.map((stage) => [stage.name, ...cellsOf(stage)]),
    ["as shipped", ...cellsOf(figuresOf(outcomes))],
    ...rubrics.map((rubric) => [
      rubric,
      ...cellsOf(figuresOf(outcomes.filter(({ faults }) => faults[0]?.defect.rubric === rubric))),
    ]),
  ];
  printTable(path, ["", "Faults found", "Faulty blocked", "Clean blocked", "Clean remarked on", "Incomplete"], rows);
  printFindings(outcomes);
}

async function measureHistory() {
  const outcomes = [];
  for (const name of Object.keys(JSON.parse(readFileSync("exam/repositories.json", "utf8")))) {
    const repository = await openRepository(join(clones, basename(name)));
    const commits = (await historyCases(repository, COMMITS_EACH, [])).map((one) => asTheHookSees(one, repository));
    for (const outcome of await outcomesOn(commits)) {
      const { files } = await outcome.examCase.open();
      const lines = files.reduce((sum, { added, removed }) => sum + added.length + removed.length, 0);
      outcomes.push({ ...outcome, size: SIZES.find(([, below]) => lines < below)[0] });
    }
  }
  // A commit counts if the leads had code to read in it, even where it also holds files that they cannot.
  const read = outcomes.filter((outcome) => outcome.hasCode);
  const row = (name, some) => {
    const count = (test) => some.filter(({ findings }) => findings.some(test)).length;
    return [name, some.length, count(({ blocking }) => blocking), count(() => true)];
  };
  const rows = SIZES.map(([name]) =>
    row(
      name,
      read.filter(({ size }) => size === name),
    ),
  );
  printTable("Real commits", ["Changed lines", "Commits", "Blocked", "Any remark"], [...rows, row("All", read)]);
  printFindings(outcomes);
}

for (const path of ["exam/aside", ...moreCases]) await measureCases(path);
await measureHistory();
await model.close();
