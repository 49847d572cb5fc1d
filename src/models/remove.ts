import { lstat, readdir, rm } from "node:fs/promises";
import { ReviewError } from "../domain/errors.js";
import { printable } from "../domain/text.js";
import { readAdapted } from "./adapted.js";
import { unchooseAdapter } from "./adoption.js";
import { clearChoice, modelPath, originPath, readChoice } from "./folder.js";
import { memoPath } from "./identify.js";
import { withModelLock } from "./lock.js";
import type { OnProgress } from "./progress.js";
import { parseReference } from "./reference.js";

export interface Removal {
  name: string;
  /** The user's own file, which was only forgotten. */
  keptFile?: string;
  wasChosen: boolean;
}

/** Deletes a model and its unfinished download. Only names are deleted, so nothing outside our folder can be. */
export async function remove(home: string, requested: string, report: OnProgress): Promise<Removal> {
  const reference = parseReference(requested);
  const choice = await readChoice(home);
  const chosen = choice === undefined ? undefined : parseReference(choice);
  const { name } = reference;
  const path = modelPath(home, name);

  const adapted = choice === undefined ? undefined : await readAdapted(home, choice);
  if (adapted?.base === name)
    throw new ReviewError(`Reviews use ${choice}, which needs ${name}; run \`review lab adopt --undo\` first.`);
  if (adapted && choice === name) await unchooseAdapter(home);

  if (reference.kind === "path" && reference.path !== path) {
    if (choice === reference.path) return forget(home, name, choice);
    throw new ReviewError(`${printable(reference.path)} is your own file, so it was left alone; delete it yourself.`);
  }

  const found = await withModelLock(home, name, report, async (folder) => {
    const present = await Promise.all([path, originPath(home, name)].map((file) => lstat(file).catch(() => false)));
    const unfinished = (await readdir(folder)).length > 0;
    // rm unlinks a symbolic link and does not follow it.
    for (const file of [path, originPath(home, name), memoPath(home, path)]) await rm(file, { force: true });
    await rm(folder, { recursive: true });
    return present.some(Boolean) || unfinished;
  });
  if (!found && chosen?.kind === "path" && chosen.name === name) return forget(home, name, chosen.path);

  const wasChosen = !adapted && (choice === name || choice === path);
  if (wasChosen) await clearChoice(home);
  if (found || wasChosen) return { name, wasChosen };
  throw new ReviewError(`The model ${name} is not installed; \`review model list\` shows the ones that are.`);
}

async function forget(home: string, name: string, keptFile: string): Promise<Removal> {
  await clearChoice(home);
  return { name, keptFile, wasChosen: true };
}
