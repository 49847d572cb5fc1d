import { setTimeout } from "node:timers/promises";
import type { Repository } from "../git/repository.js";
import { readStatus, type Status } from "../git/status.js";

const LOOKS_PER_WAIT = 3;
// In a repository where `git status` is slow, it looks less often.
const MAX_LOOKING_SHARE = 0.1;

/** The state at the start, then each new one that has stayed the same for `settleMs`. */
export async function* settledStates(repository: Repository, settleMs: number): AsyncGenerator<Status> {
  let latest = { stamp: "", since: -Infinity };
  let given: string | undefined;
  for (;;) {
    const started = performance.now();
    const status = await readStatus(repository);
    const lookMs = performance.now() - started;
    if (status.stamp !== latest.stamp) latest = { stamp: status.stamp, since: started };
    if (given === undefined || (status.stamp !== given && started - latest.since >= settleMs)) {
      given = status.stamp;
      yield status;
    }
    await setTimeout(Math.max(settleMs / LOOKS_PER_WAIT, lookMs / MAX_LOOKING_SHARE));
  }
}
