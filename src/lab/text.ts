import { count, printable } from "../domain/text.js";
import type { Table } from "../exam/report/tables.js";
import { renderTable } from "../exam/report/text.js";
import type { Compiled } from "./tasks/compile.js";

const page = (...blocks: (Table | string)[]): string =>
  `${blocks.map((block) => (typeof block === "string" ? printable(block) : renderTable(block))).join("\n\n")}\n`;

const listed = (counts: Record<string, number>): string =>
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
  return page(...tables, `Saved in ${lab}. Next: review lab corpus`);
}
