import { setTimeout as sleep } from "node:timers/promises";
import { ReviewError } from "../../domain/errors.js";
import { printable } from "../../domain/text.js";
import type { OnProgress } from "../progress.js";
import { type Hub, TransientError } from "./client.js";

const MAX_FAILURES_IN_A_ROW = 4;
const MAX_ATTEMPTS = 50;
const MAX_WAIT_MS = 60_000;

export interface Retrying {
  hub: Hub;
  label: string;
  report: OnProgress;
  /** Bytes saved so far. An attempt that beats the best so far ends a run of failures. */
  saved?: () => number;
}

export async function withRetries<T>({ hub, label, report, saved }: Retrying, attempt: () => Promise<T>): Promise<T> {
  let best = saved?.() ?? 0;
  for (let attempts = 1, inARow = 1; ; attempts++, inARow++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof TransientError)) throw error;
      const kept = saved?.() ?? 0;
      if (kept > best) [best, inARow] = [kept, 1];

      const waitMs = Math.max(error.retryAfterMs, hub.retryMs * 2 ** (inARow - 1));
      const seconds = Math.ceil(waitMs / 1000);
      if (inARow >= MAX_FAILURES_IN_A_ROW || attempts >= MAX_ATTEMPTS || waitMs > MAX_WAIT_MS) {
        const next = `run the command again${error.retryAfterMs > 0 ? ` in ${seconds} s` : ""}${kept ? " to resume" : ""}`;
        throw new ReviewError(`Could not get ${printable(label)}: ${error.message}; ${next}.`);
      }
      report({ kind: "notice", text: `Trying again in ${seconds} s: ${error.message}.` });
      await sleep(waitMs);
    }
  }
}
