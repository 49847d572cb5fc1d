// The process that reviews for `review watch`, and holds the model between reviews.
import type { ModelFile } from "../domain/model.js";
import type { Report } from "../domain/report.js";
import { LocalModel } from "../engine/local-model.js";
import { openWorkspace, runReview } from "../open.js";
import { failedReport } from "../report/failure.js";
import { lowerPriority } from "../watch/priority.js";
import type { Kind, Order } from "../watch/worker.js";
import { explain } from "./output.js";

let resident: LocalModel | undefined;
let abandoned = new AbortController();

/** The same one each time, until the user or the team's lock chooses another. */
async function residentModel(file: ModelFile, home: string): Promise<LocalModel> {
  if (resident?.identity.sha256 === file.sha256) return resident;
  await resident?.close();
  resident = new LocalModel(file, home, "background");
  return resident;
}

async function reviewAhead(kind: Kind, signal: AbortSignal): Promise<Report> {
  try {
    // Opened each time, since the settings can have changed.
    return await runReview(await openWorkspace(process.cwd()), { selection: { kind }, signal, ahead: residentModel });
  } catch (error) {
    return failedReport(explain(error));
  }
}

lowerPriority();
const end = (): boolean => process.kill(process.pid, "SIGTERM");
if (!process.connected) end();
process.once("disconnect", end);
process.on("message", async (order: Order) => {
  abandoned.abort();
  if (order === "abandon") return;
  abandoned = new AbortController();
  process.send?.(await reviewAhead(order, abandoned.signal), () => {});
});
