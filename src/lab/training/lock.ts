import { lock } from "proper-lockfile";
import { ReviewError } from "../../domain/errors.js";
import type { Lab } from "../folder.js";

// The holder renews it, so one this old was left by a killed process.
const STALE_MS = 30_000;

/** Two trainers on one checkpoint would overwrite each other's state. */
export async function exclusively<Result>(lab: Lab, work: () => Promise<Result>): Promise<Result> {
  // A machine that slept has missed renewals, which is no reason to lose hours of work.
  const options = { lockfilePath: lab.path("training.lock"), stale: STALE_MS, onCompromised: () => {} };
  const release = await lock(lab.root, options).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ELOCKED") throw new ReviewError(`${lab.root} cannot be written to (${error.code}).`);
    throw new ReviewError("Another process is training in this lab; wait for it, or half a minute if it was killed.");
  });
  return work().finally(() => release().catch(() => {}));
}
