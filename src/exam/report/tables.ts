import type { Rate } from "../../domain/scorecard.js";
import type { Figures } from "../figures.js";
import type { ModelResult, Split } from "../result.js";
import type { ExamResult } from "../run.js";
import type { Paired } from "../statistics.js";

/** The one layout of the results, for the terminal and the page alike. */
export interface Table {
  title: string;
  head: string[];
  rows: string[][];
  notes: string[];
}

export const HOOK_ROW = "the hook";

export function percent(share: number): string {
  return `${(share * 100).toFixed(share > 0 && share < 0.1 ? 1 : 0)}%`;
}

export function formatRate({ count, of, low, high }: Rate): string {
  return of === 0 ? "-" : `${count}/${of} (${percent(low).slice(0, -1)}-${percent(high)})`;
}

export function tablesOf(result: ModelResult): Table[] {
  const rowsOn = (kind: keyof Split): [string, Figures][] =>
    [...result.checks.map((check) => [check.id, check[kind]] as const), [HOOK_ROW, result.hook[kind]] as const].flatMap(
      ([name, figures]): [string, Figures][] => (figures ? [[name, figures]] : []),
    );
  return [
    ...figureTables("Written cases, held out", rowsOn("written")),
    ...figureTables("Real commits", rowsOn("commits")),
    ...figureTables("Stage by stage", result.stages?.map((stage) => [stage.name, stage]) ?? []),
    standingTable(result),
  ];
}

function figureTables(title: string, rows: readonly [string, Figures][]): Table[] {
  const faulty: Table = {
    title: `${title}: faulty changes`,
    head: ["", "faults found", "changes blocked", "demoted by hedge", "lost to verifier", "lost to grounding"],
    rows: rows
      .filter(([, { recall }]) => recall.of > 0)
      .map(([name, f]) => [
        name,
        formatRate(f.recall),
        formatRate(f.faultyBlocked),
        ...[f.demotedByHedges, f.lostToVerifier, f.lostToGrounding].map(String),
      ]),
    notes: [],
  };
  const clean: Table = {
    title: `${title}: clean changes`,
    head: ["", "blocked", "above minor", "any remark"],
    rows: rows
      .filter(([, { cleanRemarked }]) => cleanRemarked.of > 0)
      .map(([name, f]) => [name, ...[f.cleanBlocked, f.cleanAboveMinor, f.cleanRemarked].map(formatRate)]),
    notes: [],
  };
  const tables = [faulty, clean].filter((table) => table.rows.length > 0);
  const [, last] = rows.at(-1) ?? [];
  if (!last || last.incomplete + last.failed + last.empty === 0) return tables;
  const apart = `Counted apart, never as clean: ${last.incomplete} incomplete, ${last.failed} failed, ${last.empty} with nothing to review, of ${last.cases}.`;
  if (tables.length === 0) tables.push({ title, head: [], rows: [], notes: [] });
  tables.at(-1)?.notes.push(apart);
  return tables;
}

function standingTable({ checks }: ModelResult): Table {
  return {
    title: "Standing, on all the evidence so far",
    head: ["", "standing", "threshold", "AUC", "critical cases", "real commits blocked"],
    rows: checks.map(({ id, standing, threshold, auc, criticalPassed, blockedCommits }) => [
      id,
      standing,
      threshold === null ? "-" : threshold.toFixed(3),
      auc?.toFixed(2) ?? "-",
      `${criticalPassed.count}/${criticalPassed.of} passed`,
      formatRate(blockedCommits),
    ]),
    notes: checks.map(({ id, why }) => `${id}: ${why}.`),
  };
}

export function bakeOffTables({ models, comparisons }: ExamResult): Table[] {
  if (comparisons.length === 0) return [];
  const rows = models.flatMap(({ model, hook }) =>
    (["written", "commits"] as const).flatMap((kind) => {
      const figures = hook[kind];
      const rates = figures && [figures.recall, figures.cleanBlocked, figures.cleanRemarked];
      return rates ? [[model.name, kind, ...rates.map(formatRate)]] : [];
    }),
  );
  const versus = ({ onlyFirst, onlySecond, p }: Paired): string =>
    `${onlyFirst} to ${onlySecond} (p = ${p.toPrecision(2)})`;
  const notes = comparisons.map(
    ({ first, second, faultsFound, cleanRemarked }) =>
      `${first} against ${second}, where they differ: faults found ${versus(faultsFound)}, false alarms ${versus(cleanRemarked)}.`,
  );
  return [
    { title: "Bake-off", head: ["", "cases", "faults found", "clean blocked", "clean with a remark"], rows, notes },
  ];
}

export function casesLine({ cases: { planned, sat, fitted, failed } }: ModelResult): string {
  const reached = sat < planned ? `${sat} of ${planned} cases sat` : `${sat} cases`;
  return `${reached}, ${fitted} of them used only to fit thresholds${failed.length > 0 ? `, ${failed.length} failed to run` : ""}`;
}
