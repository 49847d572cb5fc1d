import { EXIT_CODES, emptyReport } from "../domain/report.js";
import { openWorkspace, type Request, runReview } from "../open.js";
import { toJson } from "../report/json.js";
import { toText } from "../report/text.js";
import { explain, warn } from "./output.js";
import { showProgress, showStatus } from "./status-line.js";

export async function reviewCommand(request: Request, format: "text" | "json"): Promise<number> {
  try {
    const workspace = await openWorkspace(process.cwd());
    const report = await runReview(workspace, { ...request, onProgress: showProgress }).finally(() => showStatus(""));
    process.stdout.write(format === "json" ? toJson(report) : toText(report, request.all));
    return EXIT_CODES[report.status];
  } catch (error) {
    const cause = explain(error);
    warn(`review: not reviewed. ${cause}`);
    if (format === "json") process.stdout.write(toJson({ ...emptyReport(), status: "failed", error: cause }));
    return EXIT_CODES.failed;
  }
}
