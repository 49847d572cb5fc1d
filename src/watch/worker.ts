import { type ChildProcess, fork } from "node:child_process";
import type { Report } from "../domain/report.js";
import { isInUse } from "../engine/in-use.js";
import { failedReport } from "../report/failure.js";

export type Kind = "staged" | "working";
/** What the watcher tells the reviewing process, which answers each `Kind` with a report. */
export type Order = Kind | "abandon";
/** Why the process was ended. */
export type Release = "idle" | "yielded";

const YIELD_CHECK_MS = 50;

/** The process that holds the model. Ending it is the only way to stop a batch at once and free all its memory. */
export class Worker {
  #child?: ChildProcess;
  #idleTimer?: NodeJS.Timeout;

  constructor(
    private readonly script: string,
    private readonly home: string,
    private readonly idleMs: number,
    private readonly onRelease: (why: Release) => void,
  ) {}

  /** Undefined if it gave way to another review before it was done. */
  review(kind: Kind): Promise<Report | undefined> {
    clearTimeout(this.#idleTimer);
    this.#child ??= this.#start();
    const child = this.#child;
    return new Promise((resolve) => {
      const finish = (report?: Report): void => {
        child.off("message", finish).off("exit", ended).off("error", failed);
        if (this.#child) this.#idleTimer = setTimeout(() => this.#release("idle"), this.idleMs).unref();
        resolve(report);
      };
      const crashed = (cause: unknown): void =>
        finish(
          child.killed ? undefined : failedReport(`The review crashed (${cause}); run \`review\` to try it by hand.`),
        );
      const ended = (code: number | null, signal: string | null): void => crashed(signal ?? `exit code ${code}`);
      const failed = ({ message }: Error): void => crashed(message);
      child.on("message", finish).on("exit", ended).on("error", failed);
      this.#send(kind);
    });
  }

  /** Makes the review under way end soon, with what it has. The model stays loaded. */
  abandon(): void {
    this.#send("abandon");
  }

  stop(): void {
    clearTimeout(this.#idleTimer);
    this.#child?.kill();
    this.#child = undefined;
  }

  #start(): ChildProcess {
    const child = fork(this.script, { stdio: ["ignore", "ignore", "inherit", "ipc"] });
    const yielding = setInterval(() => isInUse(this.home) && this.#release("yielded"), YIELD_CHECK_MS).unref();
    const forget = (): void => {
      clearInterval(yielding);
      if (this.#child === child) this.#child = undefined;
    };
    return child.on("exit", forget).on("error", forget);
  }

  #send(order: Order): void {
    // If the process has gone, its exit says why.
    this.#child?.send(order, () => {});
  }

  #release(why: Release): void {
    if (!this.#child) return;
    this.stop();
    this.onRelease(why);
  }
}
