import { fork } from "node:child_process";
import { LONGEST_TIMER_MS } from "../domain/pace.js";
import type { Status } from "../domain/report.js";

/** What the reviewing process tells the one that watches it. */
export type Message = { type: "settings"; seconds: number; strict: boolean } | ({ type: "result" } & Outcome);

export interface Outcome {
  status: Status;
  /** The report or, for a failure, its cause. */
  text: string;
  /** Unless it ended before it had read the settings. */
  strict?: boolean;
}

const START_SECONDS = 30;
// The review reports at its budget, even in the middle of the model's work. This is for one that cannot.
const GRACE_SECONDS = 1.7;
const HUNG = "The review hung and was stopped at its time budget; run `review` to try it by hand.";

/** Runs a review in a process of its own. Only its message counts, so no crash or exit code can block or pass. */
export function supervise(script: string, args: readonly string[], graceSeconds = GRACE_SECONDS): Promise<Outcome> {
  return new Promise((resolve) => {
    const started = performance.now();
    const child = fork(script, args, { stdio: ["inherit", "inherit", "inherit", "ipc"] });
    let result: Outcome | undefined;
    let strict: boolean | undefined;
    let watchdog: NodeJS.Timeout | undefined;

    const stop = (): void => {
      result ??= { status: "failed", text: HUNG };
      child.kill("SIGKILL");
    };
    const killAfter = (seconds: number): void => {
      clearTimeout(watchdog);
      watchdog = setTimeout(stop, Math.min(seconds * 1000, LONGEST_TIMER_MS));
    };
    const finish = (cause: string): void => {
      clearTimeout(watchdog);
      // The system ends a process with this signal when memory runs out.
      const hint = cause === "SIGKILL" ? ", perhaps for lack of memory" : "";
      const text = `The review crashed (${cause})${hint}; run \`review\` to try it by hand.`;
      resolve({ ...(result ?? { status: "failed", text }), strict });
    };

    killAfter(START_SECONDS);
    child.on("message", (message: Message) => {
      if (message.type === "settings") {
        strict = message.strict;
        killAfter(Math.max(0, message.seconds - (performance.now() - started) / 1000) + graceSeconds);
      } else {
        result = { status: message.status, text: message.text };
        // All is written by now. Left alone, the process would wait for a batch that nobody needs.
        stop();
      }
    });
    child.on("error", (error) => finish(error.message));
    child.on("close", (code, signal) => finish(signal ?? `exit code ${code}`));
  });
}
