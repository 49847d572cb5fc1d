import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";

/** Starts a command in a process group of its own, as a shell does. */
export function start(folder, command, args, env = {}) {
  const options = {
    cwd: folder.path,
    env: { ...process.env, ...env },
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  };
  const child = spawn(command, args, options);
  const printed = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => printed.push(text));
  let isOver = false;
  // The pipes close only when every process that inherited them has ended.
  const ended = once(child, "close").then(([status, signal]) => {
    isOver = true;
    return { status, signal, output: Buffer.concat(printed).toString() };
  });
  const signalAll = (signal) => {
    if (!isOver) process.kill(-child.pid, signal);
    return ended;
  };
  onTestFinished(() => signalAll("SIGKILL"));
  return { child, ended, pressCtrlC: () => signalAll("SIGINT") };
}

export const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 });

/** Starts a review of two units or more, and resolves once the model is stuck in the second. */
export async function startAndStall(folder, command, args, { mishap = "is slow", env } = {}) {
  const { sandbox } = folder;
  sandbox.script({ mishap, unitsBeforeMishap: 1 });
  writeFileSync(sandbox.log, "");
  const running = start(folder, command, args, env);
  await until(() => expect(readFileSync(sandbox.log, "utf8")).toContain('"mishap"'));
  sandbox.script();
  return running;
}
