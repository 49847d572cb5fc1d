import { open, rename, rm } from "node:fs/promises";
import { ReviewError } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import { printable } from "../domain/text.js";
import { catalogueEntry } from "./catalogue.js";
import { modelPath, originPath, readChoice, writeChoice } from "./folder.js";
import { ggufFault } from "./gguf-fault.js";
import { hashFile, rememberHash } from "./identify.js";
import { withModelLock } from "./lock.js";
import type { OnProgress } from "./progress.js";
import { writeRecord } from "./records.js";

export interface Recipe {
  name: string;
  source: string;
  /** The command that runs this recipe again. */
  command: string;
  /** The model, if there is nothing to do. It is asked under the lock, since another process may just have made it. */
  existing(): Promise<ModelFile | undefined>;
  /** Makes the file inside `folder`, which survives a failure so that the next run can resume. */
  make(folder: string, report: OnProgress): Promise<{ path: string; sha256?: string }>;
}

/** Makes a model, checks it, and gives it its name in one rename: no reader ever sees part of a file. */
export function install(home: string, recipe: Recipe, report: OnProgress): Promise<ModelFile> {
  const { name, source, command } = recipe;
  return withModelLock(home, name, report, async (folder, requireLock) => {
    const existing = await recipe.existing();
    if (existing) return existing;

    const made = await recipe.make(folder, (event) => {
      requireLock();
      report(event);
    });
    const sha256 = made.sha256 ?? (await hashFile(made.path));
    const fault = await faultOf(name, made.path, sha256);
    if (fault) {
      await rm(folder, { recursive: true });
      throw new ReviewError(`The model from ${printable(source)} ${fault}; \`review model list\` shows others.`);
    }

    await flush(made.path);
    requireLock();
    const path = modelPath(home, name);
    await writeRecord(originPath(home, name), { source, sha256, command });
    await rename(made.path, path);
    await rememberHash(home, path, sha256);
    await rm(folder, { recursive: true });
    return { name, sha256, path };
  });
}

export async function chooseIfFirst(home: string, model: string): Promise<void> {
  if (!(await readChoice(home))) await writeChoice(home, model);
}

async function faultOf(name: string, path: string, sha256: string): Promise<string | undefined> {
  const pinned = catalogueEntry(name)?.sha256;
  return pinned && pinned !== sha256 ? `does not have the checksum of ${name}` : ggufFault(path);
}

/** Without this, a power cut could leave the final name on a file whose data never reached the disk. */
async function flush(path: string): Promise<void> {
  const file = await open(path, "r+");
  await file.sync().finally(() => file.close());
}
