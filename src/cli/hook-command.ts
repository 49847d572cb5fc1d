import { fileURLToPath } from "node:url";
import { ReviewError } from "../domain/errors.js";
import { forgetLast } from "../feedback/last-file.js";
import type { HookName } from "../hooks/script.js";
import { type Outcome, supervise } from "../hooks/supervise.js";
import { print, warn } from "./output.js";
import { showStatus } from "./status-line.js";

export async function hookCommand(hook: HookName, gitArguments: readonly string[], stopCode: number): Promise<number> {
  const action = hook === "pre-push" ? "push" : "commit";
  const selection = hook === "pre-push" ? "push" : "staged";
  // Git starts a hook at the root, and sets GIT_DIR wherever its folder is not there, so it need not be asked.
  const gitFolder = process.env.GIT_DIR ?? ".git";
  // Whatever loads before the worker starts delays every commit.
  const saveFailure = async (cause: string): Promise<void> =>
    (await import("../feedback/last.js")).saveFailure(gitFolder, selection, cause);
  if (/^(?:1|true|yes)$/i.test(process.env.REVIEW_SKIP ?? "")) {
    warn(`review: skipped because REVIEW_SKIP is set. This ${action} was not reviewed.`);
    await saveFailure("The hook was skipped because REVIEW_SKIP was set.");
    return 0;
  }
  if (hook === "pre-push" && process.stdin.isTTY) {
    throw new ReviewError(
      "`review hook pre-push` is run by git, which sends it the refs; by hand, use `review --base REF`.",
    );
  }
  const worker = fileURLToPath(new URL("./hook-worker.js", import.meta.url));
  forgetLast(gitFolder);
  const outcome = await supervise(worker, [hook, ...gitArguments]);
  showStatus("");
  if (outcome.status === "failed") {
    warn(`review: not reviewed. ${outcome.text}`);
    await saveFailure(outcome.text);
    // Run by hand, it may be in a subfolder.
    await (await import("../feedback/last-here.js")).saveFailureHere(selection, outcome.text);
  } else {
    process.stdout.write(outcome.text);
  }
  if (!(await stopsGit(outcome))) return 0;
  const why = outcome.status === "blocked" ? "" : ", as `strict` is set";
  print(
    `The ${action} was stopped${why}. To ${action} anyway: REVIEW_SKIP=1 git ${action}, or git ${action} --no-verify`,
  );
  return stopCode;
}

async function stopsGit({ status, strict }: Outcome): Promise<boolean> {
  if (status !== "failed" && status !== "incomplete") return status === "blocked";
  // Loaded late, since most commits never need it.
  return strict ?? (await import("../hooks/strict.js")).isStrict(process.cwd());
}
