import { earnedBy } from "../checks/earned.js";
import { fingerprintOf } from "../checks/fingerprint.js";
import type { Check } from "../domain/check.js";
import { ReviewError } from "../domain/errors.js";
import type { ModelFile, ModelIdentity } from "../domain/model.js";
import { CATALOGUE, type CatalogueEntry } from "../models/catalogue.js";
import { findModel, locateModel, wantedModel } from "../models/locate.js";
import { Scorecards, SHIPPED_SCORECARDS } from "../store/scorecards.js";
import { LOCK_FILE } from "./layout.js";
import type { Lock, PinnedCheck } from "./lock-schema.js";

export type EntryOf = (check: Check) => PinnedCheck | undefined;

/** The model that the user named for this run, else the pinned one, else the chosen one. It downloads nothing. */
export async function modelUnder(
  lock: Lock | undefined,
  home: string,
  requested?: string,
  signal?: AbortSignal,
): Promise<ModelFile> {
  if (!lock || requested || process.env.REVIEW_MODEL) return locateModel(home, requested, signal);
  const pinned = await findPinned(lock, home, signal);
  if (pinned) return pinned;
  throw new ReviewError(`${LOCK_FILE} pins ${lock.model.name}, which is not installed; run \`review setup --locked\`.`);
}

export function catalogued(sha256: string): CatalogueEntry | undefined {
  return CATALOGUE.find((entry) => entry.sha256 === sha256);
}

/** By its hash: where a download would have put it, under its own name, or as the model that the user chose. */
export async function findPinned({ model }: Lock, home: string, signal?: AbortSignal): Promise<ModelFile | undefined> {
  for (const name of new Set([catalogued(model.sha256)?.name, model.address, model.name, await wantedModel(home)])) {
    const found = name ? await findModel(home, name, signal) : undefined;
    if (found?.sha256 === model.sha256) return found;
  }
  return undefined;
}

/** Each check's standing. Under a lock, what one machine has measured for itself does not count. */
export function entriesUnder(lock: Lock | undefined, model: ModelIdentity, home: string): EntryOf {
  const own = earnedBy(model, home);
  if (!lock) return own;
  const shipped = new Scorecards([SHIPPED_SCORECARDS]);
  return (check) => {
    if (check.ask && model.sha256 !== lock.model.sha256) return own(check);
    const [pinned, fingerprint] = [lock.checks[check.id], fingerprintOf(check, model)];
    return pinned?.fingerprint === fingerprint ? pinned : shipped.entry(check, model, fingerprint);
  };
}

/** Where this review cannot be the one that the lock stands for. */
export function departuresFrom(lock: Lock | undefined, model: ModelIdentity, checks: readonly Check[]): string[] {
  if (!lock) return [];
  if (model.sha256 !== lock.model.sha256) {
    return [
      `${model.name} is not the model that ${LOCK_FILE} pins (${lock.model.name}), so the team's verdict can differ.`,
    ];
  }
  const stale = checks.filter(
    (check) => lock.checks[check.id] && lock.checks[check.id]?.fingerprint !== fingerprintOf(check, model),
  );
  if (stale.length === 0) return [];
  const which = `${stale[0]?.id}${stale.length > 1 ? ` and ${stale.length - 1} more` : ""}`;
  return [
    `${LOCK_FILE} was measured on another version of ${which}; use the team's version of review, or run \`review exam\` and \`review lock\`.`,
  ];
}
