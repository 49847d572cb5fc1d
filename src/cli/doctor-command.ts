import { diagnose } from "../doctor/diagnose.js";
import type { Diagnosis, Health } from "../doctor/diagnosis.js";
import { EXIT_CODES } from "../domain/report.js";
import { count, printable } from "../domain/text.js";
import { chalk } from "../report/colour.js";
import { toJson } from "../report/json.js";
import { print } from "./output.js";

const MARKS: Record<Health, string> = { ok: chalk.green("✔"), warning: chalk.yellow("!"), failed: chalk.red("✖") };
const ID_WIDTH = 12;

export async function doctorCommand(format: "text" | "json", model?: string): Promise<number> {
  const checks: Diagnosis[] = [];
  for await (const diagnosis of diagnose(process.cwd(), model)) {
    checks.push(diagnosis);
    if (format === "text") printDiagnosis(diagnosis);
  }
  const having = (health: Health): number => checks.filter(({ status }) => status === health).length;
  const status = (["failed", "warning"] as const).find(having) ?? "ok";
  if (format === "json") process.stdout.write(toJson({ version: 1, status, checks }));
  else print(`\n${count(having("failed"), "problem")}, ${count(having("warning"), "warning")}.`);
  return status === "failed" ? EXIT_CODES.failed : 0;
}

function printDiagnosis({ id, status, detail, remedy }: Diagnosis): void {
  print(`${MARKS[status]} ${id.padEnd(ID_WIDTH)}${printable(detail)}`);
  if (remedy) print(`  ${" ".repeat(ID_WIDTH)}→ ${printable(remedy)}`);
}
