import { existsSync, readdirSync } from "node:fs";
import { constants, setPriority } from "node:os";

const THREADS = "/proc/self/task";

/** On Linux each thread has a priority of its own, and a new one takes that of the thread that starts it. */
export function lowerPriority(): void {
  for (const id of existsSync(THREADS) ? readdirSync(THREADS).map(Number) : [process.pid]) {
    try {
      setPriority(id, constants.priority.PRIORITY_LOW);
    } catch {}
  }
}
