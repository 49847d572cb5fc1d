import { fork } from "node:child_process";
import type { Status } from "../domain/report.js";

/** What the reviewing process tells the one that watches it. */
export type Message = { type: "budget"; seconds: number } | ({ type: "result" } & Outcome);

export interface Outcome {
  status: Status;
  /** The report or, for a failure, its cause. */
  text: string;
}

const START_SECONDS = 30;
// The review stops itself at its budget. This is for one that hangs in native code.
const GRACE_SECONDS = 10;

/** Runs a review in a process of its own. Only its message counts, so no crash or exit code can block or pass. */
export function supervise(script: string, args: readonly string[], graceSeconds = GRACE_SECONDS): Promise<Outcome> {
  return new Promise((resolve) => {
    const child = fork(script, args, { stdio: ["inherit", "inherit", "inherit", "ipc"] });
    let result: Outcome | undefined;
    let watchdog: NodeJS.Timeout | undefined;

    const killAfter = (seconds: number): void => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => {
        result ??= { status: "failed", text: "The review hung and was stopped; run `review` to try it by hand." };
        child.kill("SIGKILL");
      }, seconds * 1000);
    };
    const finish = (cause: string): void => {
      clearTimeout(watchdog);
      const text = `The review crashed (${cause}); run \`review\` to try it by hand.`;
      resolve(result ?? { status: "failed", text });
    };

    killAfter(START_SECONDS);
    child.on("message", (message: Message) => {
      if (message.type === "result") result = { status: message.status, text: message.text };
      killAfter((message.type === "budget" ? message.seconds : 0) + graceSeconds);
    });
    child.on("error", (error) => finish(error.message));
    child.on("close", (code, signal) => finish(signal ?? `exit code ${code}`));
  });
}
