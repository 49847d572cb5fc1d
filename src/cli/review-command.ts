import type { ReviewProgress } from "../api/options.js";
import { EXIT_CODES, type Report } from "../domain/report.js";
import { saveFailure, UNFINISHED } from "../feedback/last.js";
import { saveFailureHere } from "../feedback/last-here.js";
import { gitFolder } from "../feedback/places.js";
import type { Progress } from "../observe/observe.js";
import { openWorkspace, type Request, runReview } from "../open.js";
import { failedReport } from "../report/failure.js";
import type { FormatName } from "../report/format-names.js";
import { FORMATS } from "../report/formats.js";
import { explain, print, warn } from "./output.js";
import { showProgress, showStatus } from "./status-line.js";

const BYPASS = "To commit anyway: REVIEW_SKIP=1 git commit, or git commit --no-verify";

export async function reviewCommand(request: Request, format: FormatName): Promise<number> {
  const report = await reportFor(request);
  if (report.status === "failed") warn(FORMATS.text(report).trimEnd());
  if (report.status !== "failed" || format !== "text") process.stdout.write(FORMATS[format](report, request.all));
  if (report.status === "blocked" && format === "text" && request.selection.kind === "staged") print(BYPASS);
  return EXIT_CODES[report.status];
}

async function reportFor(request: Request): Promise<Report> {
  const onProgress = process.send ? reportToCaller() : showProgress;
  // What is typed at a pipe's other end, such as a password, must not be drawn over.
  if (request.selection.kind !== "patch") showStatus("review: reading the change");
  try {
    const reviewing = openWorkspace(process.cwd()).then((workspace) => {
      saveFailure(gitFolder(workspace.repository), request.selection.kind, UNFINISHED);
      return runReview(workspace, { ...request, onProgress });
    });
    return await reviewing.finally(() => showStatus(""));
  } catch (error) {
    const cause = explain(error);
    await saveFailureHere(request.selection.kind, cause);
    return failedReport(cause);
  }
}

/** Under the `review()` export, progress goes to the calling process, and the review ends if that does. */
function reportToCaller(): (progress: Progress) => void {
  const end = (): boolean => process.kill(process.pid, "SIGTERM");
  if (!process.connected) end();
  process.once("disconnect", end);
  process.channel?.unref();
  return ({ unit, ...progress }) =>
    process.send?.({ ...progress, path: unit.file.diff.path, symbol: unit.symbol } satisfies ReviewProgress);
}
