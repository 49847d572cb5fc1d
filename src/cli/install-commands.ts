import { printable } from "../domain/text.js";
import { hasOtherWorktrees, openRepository, type Repository } from "../git/repository.js";
import { installHook, ownsHooksFolder, uninstallHooks } from "../hooks/install.js";
import type { HookName } from "../hooks/script.js";
import { print } from "./output.js";

const LINES: Record<HookName, string> = {
  "pre-commit": "review hook pre-commit",
  "pre-push": 'review hook pre-push "$@"',
};

export async function installCommand(prePush: boolean, found?: Repository): Promise<void> {
  const repository = found ?? (await openRepository(process.cwd()));
  const hooks: HookName[] = prePush ? ["pre-commit", "pre-push"] : ["pre-commit"];
  if (!ownsHooksFolder(repository)) {
    print(`No hook was installed: git runs the hooks in ${printable(repository.hooksDir)}, which review leaves alone.`);
    for (const hook of hooks) print(`Add this line to your ${hook} hook or hook manager:\n  ${LINES[hook]}`);
    return;
  }
  for (const hook of hooks) {
    const { path, kept } = installHook(repository, hook);
    print(`Installed the ${hook} hook: ${printable(path)}`);
    if (kept) print(`Your own hook still runs first, from ${printable(kept)}`);
  }
  if (await hasOtherWorktrees(repository)) print("All worktrees of this repository share these hooks.");
}

export async function uninstallCommand(): Promise<void> {
  const removed = uninstallHooks(await openRepository(process.cwd()));
  for (const { hook, kept } of removed) print(`Removed the ${hook} hook${kept ? " and put yours back" : ""}.`);
  if (removed.length === 0) print("review has no hook of its own in this repository.");
}
