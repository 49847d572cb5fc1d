import { copyFile, mkdir, rename } from "node:fs/promises";
import { ReviewError } from "../domain/errors.js";
import { hashOf } from "../domain/hash.js";
import type { ModelIdentity } from "../domain/model.js";
import { modelPath, modelsFolder, originPath, readChoice, unwritable, writeChoice } from "./folder.js";
import { readRecord, writeRecord } from "./records.js";
import { nameFrom } from "./reference.js";

/** An installed model whose file is an adapter. `base` is what `--model` takes, and `previous` was chosen before it. */
export type Adapted = Record<"base" | "baseSha256" | "sha256" | "previous", string>;

/** Stands for both files, so no cache or scorecard serves one model's answers to another. */
export function adaptedHash(base: Pick<ModelIdentity, "sha256">, adapter: Pick<ModelIdentity, "sha256">): string {
  return hashOf(base.sha256, adapter.sha256);
}

export function readAdapted(home: string, name: string): Promise<Adapted | undefined> {
  return readRecord(originPath(home, name), ["base", "baseSha256", "sha256", "previous"]);
}

/** Copies an adapter among the models and chooses it. It gives the model's name. */
export async function chooseAdapter(
  home: string,
  base: ModelIdentity & { reference: string },
  adapter: ModelIdentity & { path: string },
): Promise<string> {
  const name = `${nameFrom(`${base.name}-${adapter.name}`)}-${adapter.sha256.slice(0, 6)}`;
  const chosen = await readChoice(home);
  const previous = (chosen === name ? (await readAdapted(home, name))?.previous : chosen) ?? base.reference;
  const origin = { source: adapter.path, sha256: adapter.sha256, command: `review lab adopt ${adapter.name}` };
  try {
    await mkdir(modelsFolder(home), { recursive: true });
    await copyFile(adapter.path, `${modelPath(home, name)}.partial`);
    await writeRecord(originPath(home, name), { ...origin, base: base.reference, baseSha256: base.sha256, previous });
    await rename(`${modelPath(home, name)}.partial`, modelPath(home, name));
  } catch (error) {
    throw unwritable(home, error);
  }
  await writeChoice(home, name);
  return name;
}

/** Chooses the model that was in use before the adapter. The adapter stays installed. */
export async function unchooseAdapter(home: string): Promise<{ was: string; now: string }> {
  const was = await readChoice(home);
  const adapted = was && (await readAdapted(home, was));
  if (!was || !adapted) throw new ReviewError("No adapter is in use, so there is nothing to undo.");
  await writeChoice(home, adapted.previous);
  return { was, now: adapted.previous };
}
