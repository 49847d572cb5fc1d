import { mkdir, rmdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { ReviewError } from "../domain/errors.js";
import { partialFolder, unwritable } from "./folder.js";
import type { OnProgress } from "./progress.js";

// The holder renews its lock every few seconds, so one this old was left by a killed process.
const STALE_MS = 15_000;
const POLL_MS = 200;

/** Runs `work` while no other process changes this model. `work` is given the model's partial folder. */
export async function withModelLock<T>(
  home: string,
  name: string,
  report: OnProgress,
  work: (folder: string, requireLock: () => void) => Promise<T>,
): Promise<T> {
  const folder = partialFolder(home, name);
  let lost = false;
  const requireLock = () => {
    if (lost)
      throw new ReviewError(`Another process took over ${name} while this one was paused; run the command again.`);
  };
  try {
    await mkdir(folder, { recursive: true });
    const release = await acquire(folder, name, report, () => {
      lost = true;
    });
    try {
      await mkdir(folder, { recursive: true });
      return await work(folder, requireLock);
    } finally {
      if (!lost) {
        // Succeeds only if there is nothing to resume.
        await rmdir(folder).catch(() => {});
        await release();
      }
    }
  } catch (error) {
    requireLock();
    throw error instanceof Error && "syscall" in error ? unwritable(home, error) : error;
  }
}

async function acquire(
  folder: string,
  name: string,
  report: OnProgress,
  onCompromised: () => void,
): Promise<() => Promise<void>> {
  // "+" is in no model's name, so a lock is never mistaken for another model's folder.
  const options = { lockfilePath: `${folder}+lock`, realpath: false, stale: STALE_MS, update: 2000, onCompromised };
  for (let waited = false; ; waited = true) {
    try {
      return await lock(folder, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      if (!waited) report({ kind: "notice", text: `Waiting for another process that is working on ${name}.` });
      await sleep(POLL_MS);
    }
  }
}
