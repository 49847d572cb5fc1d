import { lstat, mkdir, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { earnedBy } from "../checks/earned.js";
import { fingerprintOf } from "../checks/fingerprint.js";
import { MAX_POLICY_BYTES } from "../config/files.js";
import type { Check } from "../domain/check.js";
import { ReviewError } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import { readOrigin } from "../models/folder.js";
import { LOCK_FILE } from "./layout.js";
import { HUB_FILE, type Lock, type PinnedCheck } from "./lock-schema.js";
import { catalogued } from "./locked.js";

/** The model with what each check has earned here. What only the earlier lock has measured is kept. */
export async function lockOf(model: ModelFile, checks: readonly Check[], home: string, earlier?: Lock): Promise<Lock> {
  if (model.adapterPath)
    throw new ReviewError(
      `${model.name} is an adapter, which a lock cannot pin; run \`review lab adopt --undo\` first.`,
    );
  const entryOf = earnedBy(model, home);
  const pinned: Record<string, PinnedCheck> = {};
  for (const check of checks) {
    const [own, before] = [entryOf(check), earlier?.checks[check.id]];
    const kept = before?.fingerprint === fingerprintOf(check, model) ? before : undefined;
    const entry = own && own.standing !== "unmeasured" ? own : (kept ?? own);
    if (!entry) continue;
    const { fingerprint, standing, threshold, why, calibration } = entry;
    pinned[check.id] = { fingerprint, standing, threshold, why, calibration };
  }
  const isSame = earlier?.model.sha256 === model.sha256;
  return { version: 1, model: isSame ? earlier.model : await describe(model, home), checks: pinned };
}

async function describe({ name, sha256, path }: ModelFile, home: string): Promise<Lock["model"]> {
  const known = catalogued(sha256);
  const origin = known ? undefined : await readOrigin(home, name);
  const address = origin?.sha256 === sha256 && HUB_FILE.test(origin.source) ? origin.source : null;
  return { name: known?.name ?? name, sha256, bytes: (await stat(path)).size, address };
}

export async function writeLock(root: string, lock: Lock): Promise<void> {
  const path = join(root, LOCK_FILE);
  const text = `${JSON.stringify(lock, null, 2)}\n`;
  if (Buffer.byteLength(text) > MAX_POLICY_BYTES) {
    throw new ReviewError(`${LOCK_FILE} would be too large to read; shorten the exam cases and run \`review exam\`.`);
  }
  for (const place of [dirname(path), path]) {
    const stats = await lstat(place).catch(() => undefined);
    if (stats?.isSymbolicLink()) throw new ReviewError(`${place} is a link; remove it and try again.`);
  }
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, text);
}
