import { printable } from "../domain/text.js";
import { hasOtherWorktrees, openRepository, type Repository } from "../git/repository.js";
import { installHook, ownsHooksFolder, uninstallHooks } from "../hooks/install.js";
import { activeManager, dormantManager, type Manager } from "../hooks/managers.js";
import { isReachable } from "../hooks/program.js";
import { actionOf, HOOKS, type HookName } from "../hooks/script.js";
import { print } from "./output.js";

export async function installCommand(prePush: boolean, found?: Repository, force = false): Promise<void> {
  const repository = found ?? (await openRepository(process.cwd()));
  const hooks: HookName[] = prePush ? ["pre-commit", "pre-push"] : ["pre-commit"];
  const ownsFolder = ownsHooksFolder(repository);
  const manager = force && ownsFolder ? undefined : activeManager(repository, hooks);
  if (manager) {
    print(`No hook was installed: ${printable(manager.claim)}.`);
    for (const hook of hooks) printSteps(manager, hook);
    if (!isReachable(repository.root)) print("\nreview is not on PATH; install it globally or as a dev dependency.");
    if (ownsFolder) print("\nFor this clone alone, `review install --force` needs no change to those settings.");
    return;
  }
  for (const hook of hooks) {
    const { path, kept } = installHook(repository, hook);
    print(`Installed the ${hook} hook: ${printable(path)}`);
    if (kept) print(`Your own hook still runs first, from ${printable(kept)}`);
  }
  if (await hasOtherWorktrees(repository)) print("All worktrees of this repository share these hooks.");
  const dormant = dormantManager(repository);
  if (dormant) print(`This repository has settings for ${dormant}. Each time you install its hooks, run this again.`);
}

function printSteps(manager: Manager, hook: HookName): void {
  const isNamed = manager.namesReview(hook);
  if (isNamed && manager.isCalled(hook)) {
    print(`\nreview already runs before each ${actionOf(hook)}.`);
    return;
  }
  for (const { where, text } of isNamed ? [] : manager.additions(hook)) {
    print(`\nAdd ${printable(where)}:\n${text.replace(/^/gm, "  ")}`);
  }
  if (isNamed) print(`\nThe settings name review for ${hook}, but git does not call it yet.`);
  if (!manager.isCalled(hook)) print(`Run \`${printable(manager.activation(hook))}\` to switch it on.`);
}

export async function uninstallCommand(): Promise<void> {
  const repository = await openRepository(process.cwd());
  const removed = uninstallHooks(repository);
  for (const { hook, kept } of removed) print(`Removed the ${hook} hook${kept ? " and put yours back" : ""}.`);
  if (removed.length === 0) print("review has no hook of its own in this repository.");
  const manager = activeManager(repository, HOOKS);
  if (manager && HOOKS.some(manager.namesReview)) print(`To stop ${manager.name} running review, edit its settings.`);
}
