import type { FileDiff } from "../../domain/change.js";
import { dialectOf } from "../../syntax/modules/dialects.js";
import type { Module } from "../../syntax/modules/module.js";
import { zonesOf } from "../../syntax/modules/reach.js";
import { type Suspect, suspectsBetween, wordFor } from "./surface.js";
import { isGone, type Versions } from "./versions.js";

const MAX_EDITED_FILES = 500;

/** What went away or changed its parameters. For most commits this finds nothing, and no more is read. */
export async function suspectsOf(versions: Versions): Promise<Suspect[]> {
  const { before, after, change } = versions;
  const diffs = change.files.filter((diff) => diff.status !== "added" && !diff.opaque && dialectOf(diff.oldPath));
  const suspects = diffs.filter(isGone).map(({ path, oldPath }): Suspect => ({ word: wordFor(oldPath), path }));
  const edited = diffs.filter(isEdited);
  for (const { path } of edited.splice(MAX_EDITED_FILES)) versions.unchecked.add(path);
  await Promise.all([
    before.files.preload(edited.map(({ oldPath }) => oldPath)),
    after.files.preload(edited.map(({ path }) => path)),
  ]);
  for (const diff of edited) {
    await versions.keepToTime();
    if (!(await reachesCallers(diff, versions))) continue;
    const { path, oldPath } = diff;
    const [old, now] = [await before.module(oldPath), await after.module(path)];
    if (versions.isOutOfParses) versions.unchecked.add(path);
    if (!old || !now) continue;
    suspects.push(...suspectsBetween(old, now, path));
    for (const word of await noLongerPassedOn(old, now, oldPath, versions)) suspects.push({ word, path });
  }
  return suspects.filter(({ word }) => word);
}

function isEdited({ status, added, removed }: FileDiff): boolean {
  return status !== "deleted" && added.length + removed.length > 0;
}

/** An edit inside a function's body, or a new definition, breaks no caller. */
async function reachesCallers({ path, oldPath, added, removed }: FileDiff, versions: Versions): Promise<boolean> {
  const lost = await zonesOf(oldPath, (await versions.before.files.text(oldPath)) ?? "", removed);
  if (lost.has("outside") || lost.has("parameters")) return true;
  return (await zonesOf(path, (await versions.after.files.text(path)) ?? "", added)).has("parameters");
}

/** The names behind each `export *` that was removed. */
async function noLongerPassedOn(old: Module, now: Module, oldPath: string, { before }: Versions): Promise<string[]> {
  const names: string[] = [];
  for (const { specifier } of old.stars) {
    if (now.stars.some((star) => star.specifier === specifier)) continue;
    const source = await before.resolve(oldPath, specifier);
    if (source) names.push(...((await before.module(source))?.exports.keys() ?? []));
  }
  return names;
}
