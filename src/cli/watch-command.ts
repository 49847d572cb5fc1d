import { fileURLToPath } from "node:url";
import { filesOnDisk } from "../config/files.js";
import { ReviewError } from "../domain/errors.js";
import type { Report } from "../domain/report.js";
import { printable } from "../domain/text.js";
import { openRepository } from "../git/repository.js";
import { renderFinding } from "../report/finding.js";
import { summaryOf } from "../report/summary.js";
import { reviewHome } from "../store/home.js";
import { readLock } from "../team/lock-file.js";
import { modelUnder } from "../team/locked.js";
import { type Watching, watch } from "../watch/watch.js";
import type { Kind, Release } from "../watch/worker.js";
import { print, warn } from "./output.js";

const RELEASES: Record<Release, string> = {
  idle: "review: idle, so the model is freed until the next edit",
  yielded: "review: giving way to another review",
};

export async function watchCommand(times: Pick<Watching, "settleMs" | "idleMs">, format: string): Promise<void> {
  const [repository, home] = [await openRepository(process.cwd()), reviewHome()];
  if (repository.isBare) throw new ReviewError("A bare repository has no files to watch; run this in a clone.");
  const model = await modelUnder(await readLock(filesOnDisk(repository.root)), home);
  warn(`review: watching ${printable(repository.root)} with ${printable(model.name)}; stop with Ctrl-C`);
  await watch({
    ...times,
    repository,
    home,
    script: fileURLToPath(new URL("./watch-worker.js", import.meta.url)),
    onReport: format === "json" ? (selection, report) => print(JSON.stringify({ selection, ...report })) : textLog(),
    onRelease: (why) => warn(RELEASES[why]),
  });
}

/** A line for each review. A finding is shown in full when it appears, and not again while it stays. */
function textLog(): Watching["onReport"] {
  const shown: Record<Kind, string[]> = { staged: [], working: [] };
  return (kind: Kind, report: Report) => {
    const known = new Set([...shown.staged, ...shown.working]);
    shown[kind] = report.findings.map(({ id }) => id);
    for (const finding of report.findings) if (!known.has(finding.id)) print(`\n${renderFinding(finding, report)}\n`);
    print(`${new Date().toTimeString().slice(0, 8)} ${kind}: ${summaryOf(report)}`);
  };
}
