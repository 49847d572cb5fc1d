import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { messageOf } from "../domain/errors.js";
import { packageFile } from "../domain/package-file.js";
import type { Report } from "../domain/report.js";
import { failedReport } from "../report/failure.js";
import { type ReviewOptions, type ReviewProgress, toArguments } from "./options.js";

const GRACE_MS = 500;

/**
 * Reviews a change, and gives the report that `review --format json` prints. A review that could not run
 * has the status `failed` and an `error`; the promise rejects only when `signal` aborts.
 *
 * Each call has a process of its own, so the model neither holds up, outlives nor crashes the caller.
 */
export async function review(options: ReviewOptions = {}): Promise<Report> {
  const { cwd = process.cwd(), signal } = options;
  signal?.throwIfAborted();
  if (!existsSync(cwd)) return failedReport(`The folder ${cwd} does not exist; give \`cwd\` one in a repository.`);
  const report = await runCommand(cwd, options).catch((error: unknown) =>
    failedReport(`The review did not start (${messageOf(error)}); run \`review\` to try it by hand.`),
  );
  signal?.throwIfAborted();
  return report;
}

async function runCommand(cwd: string, options: ReviewOptions): Promise<Report> {
  const { signal, patch = "", onProgress } = options;
  // The caller's own flags for Node, such as --eval or --inspect, are not for this process.
  const child = fork(packageFile("bin/review.js"), toArguments(options), { cwd, execArgv: [], silent: true });
  const stop = (): void => {
    // The first lets it remove its temporary files. The second is for one that is busy in native code.
    child.kill("SIGTERM");
    setTimeout(() => child.kill("SIGKILL"), GRACE_MS).unref();
  };
  signal?.addEventListener("abort", stop);
  child.on("message", (progress: ReviewProgress) => onProgress?.(progress));
  // It can end before it has read its input, and then its report says why.
  child.stdin?.on("error", () => {}).end(patch);
  const [output, complaint, [code, killedBy]] = await Promise.all([
    text(child.stdout as Readable),
    text(child.stderr as Readable),
    once(child, "close"),
  ]).finally(() => signal?.removeEventListener("abort", stop));
  try {
    return JSON.parse(output);
  } catch {
    const said = /^review: (?:not reviewed\. )?(.*)/m.exec(complaint)?.[1];
    const crash = `The review crashed (${killedBy ?? `exit code ${code}`}); run \`review\` to try it by hand.`;
    return failedReport(said ?? crash);
  }
}
