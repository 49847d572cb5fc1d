import { printable } from "../domain/text.js";
import { type CheckStats, gatherStats } from "../feedback/stats.js";
import { openRepository } from "../git/repository.js";
import { chalk } from "../report/colour.js";
import { toJson } from "../report/json.js";
import { warnOfUnreadable } from "./feedback-command.js";
import { print } from "./output.js";

const COLUMNS = ["shown", "fixed", "dismissed", "bypassed", "open", "accepted"] as const;

export async function statsCommand(format: "text" | "json"): Promise<void> {
  const { checks, setting, unreadable } = await gatherStats(await openRepository(process.cwd()));
  warnOfUnreadable(unreadable);
  if (format === "json") process.stdout.write(toJson({ version: 1, checks, setting }));
  else if (checks.length === 0) print("No finding has been shown here yet.");
  else print([...table(checks), ...(setting ? advice(checks, setting) : [])].join("\n"));
}

function table(checks: readonly CheckStats[]): string[] {
  const width = Math.max(...checks.map(({ check }) => printable(check).length));
  const row = (name: string, cell: (column: (typeof COLUMNS)[number]) => string | number): string =>
    [name.padEnd(width), ...COLUMNS.map((column) => String(cell(column)).padStart(column.length))].join("  ");
  return [
    chalk.dim(row("check", String)),
    ...checks.map((stats) => row(printable(stats.check), (column) => stats[column])),
  ];
}

function advice(checks: readonly CheckStats[], setting: string): string[] {
  const noisy = checks.filter((stats) => stats.noisy);
  return [
    "",
    ...noisy.map(({ check, dismissed, shown }) => `${dismissed} of ${shown} findings from ${check} were dismissed.`),
    `To switch ${noisy.length > 1 ? "those checks" : "that check"} off, add to .reviewrc, or to its \`off\` list:`,
    `  ${chalk.bold(setting)}`,
  ];
}
