import type { Codebase } from "../../lookup/codebase.js";
import type { Step, Target } from "../../lookup/target.js";
import { Trail } from "../../lookup/trail.js";
import type { Use } from "../../syntax/modules/types.js";
import type { Caller } from "./breakage.js";
import { isGone, type Versions } from "./versions.js";

/** The uses in one file that were there before the change, and now lead to nothing or to a changed file. */
export async function callersIn(path: string, words: ReadonlySet<string>, versions: Versions): Promise<Caller[]> {
  const { before, after, change } = versions;
  const module = await after.module(path);
  if (!module) return [];
  const oldPath = versions.oldPathOf(path);
  const uses = module.usesOf(words);
  const tested = new Set(uses.filter((use) => use.tested).map((use) => use.text));
  const losesFiles = change.files.some(isGone);
  const callers: Caller[] = [];
  let oldUses = versions.diffTo(path) ? undefined : uses;
  for (const use of uses) {
    const { target: now } = await targetOf(use, path, after);
    const isLost = now.kind === "missing" && (now.what !== "file" || losesFiles);
    if (!isLost && !(now.kind === "function" && use.arguments && versions.diffTo(now.path))) continue;
    oldUses ??= (await before.module(oldPath))?.usesOf(words) ?? [];
    const twin = twinOf(use, oldUses);
    if (!twin) continue;
    const { target: earlier, steps: oldSteps } = await targetOf(twin, oldPath, before);
    // A file that the old tree lacked as well is an installed package.
    if (earlier.kind === "missing" && earlier.what !== "file") continue;
    callers.push({
      path,
      dialect: module.dialect,
      use: { ...use, tested: tested.has(use.text) },
      twin,
      now,
      earlier,
      oldSteps,
    });
  }
  return callers;
}

async function targetOf(use: Use, path: string, codebase: Codebase): Promise<{ target: Target; steps: Step[] }> {
  const trail = new Trail(codebase);
  const target = await trail.follow(path, use.value);
  return { target: use.kind === "call" ? await trail.callee(target) : target, steps: trail.steps };
}

/** `self.save` means something else in each class, so the one in the same function is preferred. */
function twinOf(use: Use, oldUses: readonly Use[]): Use | undefined {
  if (oldUses.includes(use)) return use;
  const heading = ({ context }: Use): string => context.slice(0, context.indexOf("("));
  const likeness = (old: Use): number =>
    4 * Number(old.context === use.context) +
    2 * Number(heading(old) === heading(use)) +
    Number(sameArguments(old, use));
  const alike = oldUses.filter((old) => old.text === use.text && old.kind === use.kind);
  return alike.sort((a, b) => likeness(b) - likeness(a))[0];
}

export function sameArguments(one: Use, other: Use): boolean {
  const spell = (use: Use): string | undefined => use.arguments?.map(({ text }) => text).join("\0");
  return spell(one) === spell(other);
}
