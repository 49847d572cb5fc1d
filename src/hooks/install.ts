import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { messageOf, ReviewError } from "../domain/errors.js";
import type { Repository } from "../git/repository.js";
import { programPath } from "./program.js";
import { HOOKS, type HookName, hookScript, isAsWritten, KEPT_FOLDER, MARKER } from "./script.js";

export interface HookChange {
  hook: HookName;
  path: string;
  /** Where the hook that was there before now lives, or came back from. */
  kept?: string;
}

/** False when `core.hooksPath` or a link puts the hooks where a hook manager or other repositories own them. */
export function ownsHooksFolder({ commonDir, hooksDir }: Repository): boolean {
  return (existsSync(hooksDir) ? realpathSync(hooksDir) : hooksDir) === join(realpathSync(commonDir), "hooks");
}

export function installHook({ root, commonDir, hooksDir }: Repository, hook: HookName): HookChange {
  const path = join(hooksDir, hook);
  const kept = join(commonDir, KEPT_FOLDER, hook);
  refuseIfEdited(path);
  const script = hookScript(hook, process.execPath, programPath(root));
  try {
    mkdirSync(hooksDir, { recursive: true });
    if (isPresent(path) && !isOurs(path)) keep(hooksDir, join(commonDir, KEPT_FOLDER), hook);
    writeFileAtomic.sync(path, script, { mode: 0o755 });
  } catch (error) {
    if (error instanceof ReviewError) throw error;
    // Without our script, nothing would run the hook that was moved aside.
    if (!isPresent(path) && isPresent(kept)) renameSync(kept, path);
    throw new ReviewError(`${path} cannot be written (${messageOf(error)}); check free space and permissions.`);
  }
  return { hook, path, ...(isPresent(kept) && { kept }) };
}

export function uninstallHooks({ commonDir }: Repository): HookChange[] {
  const keptFolder = join(commonDir, KEPT_FOLDER);
  for (const hook of HOOKS) refuseIfEdited(join(commonDir, "hooks", hook));
  const removed = HOOKS.flatMap((hook) => {
    const [path, kept] = [join(commonDir, "hooks", hook), join(keptFolder, hook)];
    if (!isOurs(path)) return [];
    const restore = isPresent(kept);
    if (restore) renameSync(kept, path);
    else rmSync(path);
    return [{ hook, path, ...(restore && { kept }) }];
  });
  if (existsSync(keptFolder)) removeIfOnlyLinks(keptFolder);
  return removed;
}

function refuseIfEdited(path: string): void {
  if (!isOurs(path) || isAsWritten(textOf(path))) return;
  throw new ReviewError(
    `${path} was edited after review wrote it; leave only your own lines in it, or delete it, then run \`review install\`.`,
  );
}

function keep(hooksDir: string, keptFolder: string, hook: HookName): void {
  const [path, kept] = [join(hooksDir, hook), join(keptFolder, hook)];
  if (isPresent(kept) && textOf(kept) !== textOf(path)) {
    throw new ReviewError(
      `${path} and the older ${kept} are different hooks; merge them into the first and delete the second.`,
    );
  }
  mkdirSync(keptFolder, { recursive: true });
  // A hook often calls helpers that lie beside it. Windows lets few users make links.
  const helpers = process.platform === "win32" ? [] : readdirSync(hooksDir).filter((name) => !isHook(name));
  for (const name of helpers.filter((helper) => !helper.endsWith(".sample") && !isPresent(join(keptFolder, helper)))) {
    symlinkSync(join("..", "hooks", name), join(keptFolder, name));
  }
  renameSync(path, kept);
}

function removeIfOnlyLinks(folder: string): void {
  const entries = readdirSync(folder, { withFileTypes: true });
  if (entries.some((entry) => isHook(entry.name) || !entry.isSymbolicLink())) return;
  for (const { name } of entries) rmSync(join(folder, name));
  rmdirSync(folder);
}

const isHook = (name: string): boolean => HOOKS.some((hook) => hook === name);
const isPresent = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
export const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : "");
export const isOurs = (path: string): boolean => textOf(path).includes(MARKER) && !lstatSync(path).isSymbolicLink();
/** Windows has no execute bit, and git there runs any script. */
export const isExecutable = (path: string): boolean =>
  existsSync(path) && (process.platform === "win32" || (statSync(path).mode & 0o111) !== 0);
