import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BEAT_MS = 500;
const STALE_MS = 2500;

const fileIn = (home: string): string => join(home, "in-use");

/**
 * Tells `review watch`, in any repository, that someone is waiting for a model, until the result is called.
 * It is only a file's time, so it waits for no watcher, and a process that is killed leaves no claim behind.
 */
export function announceUse(home: string): () => void {
  const beat = (): void => {
    try {
      mkdirSync(home, { recursive: true });
      writeFileSync(fileIn(home), "");
    } catch {}
  };
  beat();
  const timer = setInterval(beat, BEAT_MS).unref();
  return () => clearInterval(timer);
}

export function isInUse(home: string): boolean {
  try {
    return Math.abs(Date.now() - statSync(fileIn(home)).mtimeMs) < STALE_MS;
  } catch {
    return false;
  }
}
