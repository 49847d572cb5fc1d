import { copyFile, mkdir, rename } from "node:fs/promises";
import { ReviewError } from "../domain/errors.js";
import type { ModelIdentity } from "../domain/model.js";
import { readAdapted } from "./adapted.js";
import { modelPath, modelsFolder, originPath, readChoice, unwritable, writeChoice } from "./folder.js";
import { findModel } from "./locate.js";
import { writeRecord } from "./records.js";
import { nameFrom } from "./reference.js";

/** Copies an adapter among the models and chooses it. It gives the model's name. */
export async function chooseAdapter(
  home: string,
  base: ModelIdentity & { reference: string },
  adapter: ModelIdentity & { path: string },
): Promise<string> {
  const name = `${nameFrom(`${base.name}-${adapter.name}`)}-${adapter.sha256.slice(0, 6)}`;
  // One that is adopted again keeps its place in the line, or undoing could go round in a circle.
  const previous = (await readAdapted(home, name))?.previous ?? (await readChoice(home)) ?? base.reference;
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

/** Chooses the model that was in use before the adapter or, if that is gone, its base. The adapter stays installed. */
export async function unchooseAdapter(home: string): Promise<{ was: string; now: string }> {
  const was = await readChoice(home);
  const adapted = was && (await readAdapted(home, was));
  if (!was || !adapted) throw new ReviewError("No adapter is in use, so there is nothing to undo.");
  const now = (await findModel(home, adapted.previous)) ? adapted.previous : adapted.base;
  await writeChoice(home, now);
  return { was, now };
}
