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
