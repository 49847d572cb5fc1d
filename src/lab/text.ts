import { count, printable } from "../domain/text.js";
import { formatRate, type Table } from "../exam/report/tables.js";
import { renderTable } from "../exam/report/text.js";
import type { Built } from "./corpus/build.js";
import type { Checked } from "./corpus/check.js";
import type { Compared, Contrast } from "./grades/compare.js";
import type { Difference } from "./grades/difference.js";
import type { Graded } from "./grades/grade.js";
import type { Summary } from "./grades/summary.js";
import { groupBy } from "./lists.js";
import type { Collected } from "./runs/collect.js";
import { type Configuration, ENDINGS } from "./runs/saved.js";
import type { Compiled } from "./tasks/compile.js";

export const page = (...blocks: (Table | string[])[]): string =>
  `${blocks
    .map((block) => (Array.isArray(block) ? block.map(printable).join("\n") : renderTable(block)))
    .filter(Boolean)
    .join("\n\n")}\n`;

export const listed = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .map(([name, amount]) => `${name} ${amount}`)
    .join(", ") || "none";

export function compiledToText({ lab, repositories }: { lab: string; repositories: Compiled[] }): string {
  const tables = repositories.map(
    ({ repository, commits, faultyTasks, controls, faults, excluded }): Table => ({
      title: `${repository}: ${count(faultyTasks, "faulty task")} and ${count(controls, "clean control")} from ${count(commits, "commit")}`,
      head: ["excluded", "as a", "because"],
      rows: Object.entries(excluded).flatMap(([origin, reasons]) =>
        Object.entries(reasons).map(([reason, amount]) => [String(amount), origin, reason]),
      ),
      notes: [`Faults by origin: ${listed(faults)}.`],
    }),
  );
  return page(...tables, [`Saved in ${lab}. Next: review lab corpus`]);
}

const MAX_LISTED = 20;

function firstOf(lines: readonly string[]): string[] {
  const more = lines.length - MAX_LISTED;
  return more > 0 ? [...lines.slice(0, MAX_LISTED), `and ${more} more; --format json lists them all`] : [...lines];
}

export function builtToText({ edition, isNew, records, admitted, quarantined, excluded, toRepair }: Built): string {
  const roles = ["good example", "silence", "negative control"];
  const aside = (state: string, reasons: Record<string, number>) =>
    Object.entries(reasons).map(([reason, amount]) => [String(amount), state, reason]);
  return page(
    {
      title: `Corpus edition ${edition}, ${isNew ? "now frozen" : "unchanged"}: ${count(records, "record")}`,
      head: ["admitted", ...roles],
      rows: Object.entries(admitted).map(([split, counts]) => [
        split,
        ...roles.map((role) => String(counts[role] ?? 0)),
      ]),
      notes: [],
    },
    {
      title: "Set aside",
      head: ["records", "as", "because"],
      rows: [...aside("quarantined", quarantined), ...aside("excluded", excluded)],
      notes: [],
    },
    firstOf(toRepair.map(({ source, reason }) => `${source} is quarantined: ${reason}.`)),
    ["Next: review lab run NAME"],
  );
}

export function checkedToText({ edition, ready, covers, problems, testUses }: Checked): string {
  return page(firstOf(problems), [
    `Corpus edition ${edition} is ${ready ? "ready" : "not ready"}.`,
    covers,
    `The test split has been used ${count(testUses, "time")}.`,
  ]);
}

const endingsOf = (endings: Record<string, number>): string[] => ENDINGS.map((ending) => String(endings[ending] ?? 0));

function reviewerOf({ harness, model, adapter }: Configuration): string {
  return model
    ? `${harness.name} harness, ${model.name}${adapter ? ` + ${adapter.name}` : ""}`
    : `SARIF of ${harness.name}`;
}

export function collectedToText({ run, resumed, endings, reasons }: Collected): string {
  const table: Table = {
    title: `${run.name}: ${reviewerOf(run.configuration)}, on ${count(run.tasks.length, "task")} of the ${run.split} split`,
    head: [...ENDINGS],
    rows: [endingsOf(endings)],
    notes: [
      ...firstOf(Object.entries(reasons).map(([reason, amount]) => `${count(amount, "task")}: ${reason}`)),
      ...(resumed > 0 ? [`${resumed} had ended before, and stand as they were.`] : []),
    ],
  };
  return page(table, [`Next: review lab grade ${run.name}`]);
}

export function exportedToText({ folder, tasks }: { folder: string; tasks: number }): string {
  return page([
    `Wrote ${count(tasks, "snapshot")} to ${folder}. In each, review HEAD against HEAD^ and save the result as ID.sarif.`,
  ]);
}

export function sheetToText({ sheet, findings }: { sheet: string; findings: number }): string {
  return page([
    `Wrote ${count(findings, "finding")} to ${sheet}. Fill in "fault" and "useful", then give it to --labels.`,
  ]);
}

const scored = (score: number | null): string => score?.toFixed(3) ?? "-";
const signed = (value: number): string => `${value < 0 ? "" : "+"}${value.toFixed(2)}`;
const interval = (difference: Difference | null): string =>
  difference
    ? `${signed(difference.mean)} (${signed(difference.low)} to ${signed(difference.high)}), n=${difference.pairs}`
    : "-";

function scoreTable(
  title: string,
  runs: readonly Summary[],
  { policy, judge }: Pick<Graded, "policy" | "judge">,
): Table {
  return {
    title: `${title}, policy ${policy}, ${judge.name} judge${judge.qualified ? "" : " (UNQUALIFIED)"}`,
    head: [
      "",
      "score",
      "faults found",
      "opposing",
      "on controls",
      "controls remarked",
      "found useful",
      "failed",
      "incomplete",
    ],
    rows: runs.map((one) => [
      one.run,
      scored(one.score),
      formatRate(one.faultsFound),
      String(one.opposing),
      scored(one.controlScore),
      formatRate(one.cleanRemarked),
      formatRate(one.useful),
      ...endingsOf(one.endings).slice(0, 2),
    ]),
    notes: [],
  };
}

export function gradedToText(graded: Graded): string {
  const { judge, runs, notes } = graded;
  const tests: Table = {
    title: `The judge is ${judge.qualified ? "qualified" : "not qualified"}`,
    head: ["test", "agrees", "takes", ""],
    rows: judge.tests.map(({ name, agreed, takes, passed }) => [
      name,
      formatRate(agreed),
      takes,
      passed ? "passed" : "not passed",
    ]),
    notes: judge.tests.some(({ agreed }) => agreed.of === 0)
      ? ["To label saved findings: review lab grade --sheet FILE"]
      : [],
  };
  return page(scoreTable("Grades", runs, graded), tests, [...notes, ...runs.map(({ file }) => `Saved ${file}`)]);
}

const EFFECTS: Record<string, string> = {
  model: "Effect of the model",
  adapter: "Effect of the adapter",
  harness: "Effect of the harness",
  budget: "Effect of the budget",
  tool: "Against another tool: model and harness cannot be told apart",
  "": "The same configuration twice",
};

const pairOf = ({ first, second }: Contrast): string => `${second} - ${first}`;

export function comparedToText(compared: Compared): string {
  const { tasks, runs, contrasts } = compared;
  const scores = scoreTable(
    `${count(tasks.faulty, "faulty task")} and ${count(tasks.clean, "clean control")}`,
    runs,
    compared,
  );
  scores.notes.push(...runs.map(({ run, configuration }) => `${run}: ${reviewerOf(configuration)}`));
  const effects = [...groupBy(contrasts, ({ factors }) => factors.join(" and "))].map(
    ([factors, own]): Table => ({
      title: EFFECTS[factors] ?? `Mixed, and the effect of none alone: ${factors}`,
      head: ["", "score", "controls remarked", "faults that only one found"],
      rows: own.map((contrast) => {
        const { onlyFirst, onlySecond, p } = contrast.faultsFound;
        return [
          pairOf(contrast),
          interval(contrast.score),
          interval(contrast.cleanRemarked),
          `${onlySecond} to ${onlyFirst} (p = ${p.toPrecision(2)})`,
        ];
      }),
      notes: [],
    }),
  );
  const quality: Table = {
    title: "Effect of data quality: the score by the evidence for a task's faults",
    head: ["", "strong", "plain"],
    rows: [
      ...runs.map(({ run, scoreByEvidence: { strong, plain } }) => [run, scored(strong), scored(plain)]),
      ...contrasts.map((contrast) => [
        pairOf(contrast),
        interval(contrast.byEvidence.strong),
        interval(contrast.byEvidence.plain),
      ]),
    ],
    notes:
      tasks.leftOut > 0
        ? [`Left out: ${count(tasks.leftOut, "task")} that not every run sat against the same reference.`]
        : [],
  };
  return page(scores, ...effects, quality, [
    "Ranges are 95% intervals. A difference whose range holds 0 has not been shown.",
  ]);
}
