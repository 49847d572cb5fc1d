import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { packageFile } from "../domain/package-file.js";

const PROJECT_COMMAND = "node_modules/.bin/review";
const MAX_SHIM_BYTES = 64 * 1024;

// exec node  "$basedir/../.pnpm/review@0.1.0/node_modules/review/bin/review.js" "$@"
// exec node  "$basedir_abs"/'../global/v11/85ee/node_modules/review/bin/review.js' "$@"
const SHIM_TARGET = /"\$basedir(?:_abs")?\/'?(.+?\/bin\/review\.js)["']/;

/** What a hook should run. pnpm gives each version a folder of its own, and only its shim follows an upgrade. */
export function programPath(root: string): string {
  return commandPaths(root).find(isOurShim) ?? entry();
}

/** Whether a hook manager's shell would find a `review` command. */
export function isReachable(root: string): boolean {
  return commandPaths(root).some((path) => existsSync(path));
}

/** What a hook manager should run, on every clone. Never `npx review`, which can fetch a stranger's package. */
export function commandIn(root: string): string {
  const local = join(root, PROJECT_COMMAND);
  return isEntry(local) || isOurShim(local) ? PROJECT_COMMAND : "review";
}

function commandPaths(root: string): string[] {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return [join(root, PROJECT_COMMAND), ...folders.map((folder) => resolve(folder, "review"))];
}

function isOurShim(path: string): boolean {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (!stats?.isFile() || stats.size > MAX_SHIM_BYTES) return false;
  const target = SHIM_TARGET.exec(readFileSync(path, "utf8"))?.[1];
  return target !== undefined && isEntry(join(dirname(path), target));
}

const entry = (): string => packageFile("bin/review.js");
const isEntry = (path: string): boolean => existsSync(path) && realpathSync(path) === entry();
