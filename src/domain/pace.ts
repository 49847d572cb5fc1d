import { setImmediate } from "node:timers/promises";

const TURN_MS = 20;
let lastTurn = 0;

/**
 * Call this between stretches of work that never wait, or the timer behind `signal` and Ctrl-C get no turn.
 * It is cheap enough for every round of a loop.
 */
export async function keepToTime(signal?: AbortSignal): Promise<void> {
  if (performance.now() - lastTurn > TURN_MS) {
    await setImmediate();
    lastTurn = performance.now();
  }
  signal?.throwIfAborted();
}

/** Stops waiting for work that cannot be interrupted. The work itself goes on. */
export function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}

/** A longer timer would fire at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function deadline(ms: number): AbortSignal {
  if (ms <= 0) return AbortSignal.abort();
  return ms > LONGEST_TIMER_MS ? new AbortController().signal : AbortSignal.timeout(Math.round(ms));
}
