import { relative } from "node:path";
import { printable } from "../domain/text.js";
import { readFeedback, type StoredRecord } from "../feedback/store.js";
import { judge, undo, type Verdict } from "../feedback/verdicts.js";
import { openRepository, type Repository } from "../git/repository.js";
import { chalk } from "../report/colour.js";
import { toJson } from "../report/json.js";
import { print, warn } from "./output.js";

interface Options {
  ids: string[];
  reason?: string;
  list?: boolean;
  undo?: boolean;
  team?: boolean;
  format: "text" | "json";
}

export async function feedbackCommand(verdict: Verdict, options: Options): Promise<void> {
  const repository = await openRepository(process.cwd());
  const { records, lines } = await (options.list ? list : options.undo ? takeBack : record)(
    repository,
    verdict,
    options,
  );
  if (options.format === "json") process.stdout.write(toJson({ version: 1, records }));
  else print(lines.join("\n"));
}

export function warnOfUnreadable(files: readonly string[]): void {
  for (const file of files) {
    warn(
      `review: left out ${pathOf({ file })}, which is damaged, a link or from a newer version; repair or remove it.`,
    );
  }
}

interface Result {
  records: StoredRecord[];
  lines: string[];
}

async function record(repository: Repository, verdict: Verdict, { ids, reason, team }: Options): Promise<Result> {
  const records = await judge(repository, ids, {
    verdict,
    scope: team ? "team" : "personal",
    reason: reason?.trim() || undefined,
  });
  const named = records.map(({ finding }) => finding.id);
  const lines = records.map((stored) => `${verdict === "accepted" ? "Accepted" : "Dismissed"} ${headOf(stored)}`);
  if (team) lines.push(`To share it, commit ${records.map(pathOf).join(" ")}`);
  if (verdict === "dismissed") lines.push(chalk.dim(`To undo: review dismiss --undo ${named.join(" ")}`));
  const stillDismissed = (await readFeedback(repository)).records
    .filter((stored) => verdict === "accepted" && stored.verdict === "dismissed" && named.includes(stored.finding.id))
    .map(({ finding: { id } }) => `The team's dismissal of ${id} still holds. To lift it: review dismiss --undo ${id}`);
  return { records, lines: [...lines, ...new Set(stillDismissed)] };
}

async function takeBack(repository: Repository, verdict: Verdict, { ids }: Options): Promise<Result> {
  const records = await undo(repository, ids, verdict);
  const shared = records.filter(({ scope }) => scope === "team");
  const lines = [
    ...new Set(records.map((stored) => `No longer ${verdict}: ${headOf(stored)}`)),
    ...shared.map((stored) => `Removed ${pathOf(stored)}; if it was committed, commit its removal.`),
  ];
  return { records, lines };
}

async function list(repository: Repository, verdict: Verdict): Promise<Result> {
  const feedback = await readFeedback(repository);
  warnOfUnreadable(feedback.unreadable);
  const records = feedback.records.filter((stored) => stored.verdict === verdict);
  const blocks = records.map((stored) => {
    const { finding, reason, scope, at } = stored;
    const who = `${verdict} ${scope === "team" ? "for the team" : "in this clone"} on ${at.slice(0, 10)}`;
    const details = [finding.quote, ...finding.messages].map(printable);
    return [headOf(stored), ...details, chalk.dim(reason ? `${who}: ${printable(reason)}` : who)].join("\n    ");
  });
  return { records, lines: [blocks.join("\n\n") || `No finding is ${verdict}.`] };
}

function headOf({ finding: { id, path, line, check } }: StoredRecord): string {
  return `${chalk.bold(id)}  ${printable(path)}:${line}  ${chalk.dim(printable(check))}`;
}

function pathOf({ file }: { file: string }): string {
  return printable(relative(process.cwd(), file));
}
