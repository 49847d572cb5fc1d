import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { ENTRY, jsonLines } from "../support/folder.js";

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 50 });

/** `review watch`, running in a sandbox's folder until the test ends. */
export class Watcher {
  stdout = "";
  stderr = "";

  constructor(folder, args = ["--format", "json"]) {
    this.sandbox = folder.sandbox;
    this.process = spawn(process.execPath, [ENTRY, "watch", "--settle", "0.3", ...args], { cwd: folder.path });
    for (const name of ["stdout", "stderr"]) this.process[name].on("data", (text) => (this[name] += text));
    // The reviewing process shares the watcher's stderr, so this waits for both.
    this.closed = once(this.process, "close");
    onTestFinished(() => this.stop());
  }

  /** Waits for the report of this number, counted from 1. */
  async report(number) {
    await eventually(() => this.stdout.split("\n").length).toBeGreaterThan(number);
    return JSON.parse(this.stdout.split("\n")[number - 1]);
  }

  /** What the scripted model has noted since the sandbox last ran a command. */
  events() {
    return jsonLines(readFileSync(this.sandbox.log, "utf8"));
  }

  async stop(signal = "SIGTERM") {
    this.process.kill(signal);
    await this.closed;
  }
}

export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
