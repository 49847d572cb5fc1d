import { existsSync, lstatSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import type { Repository } from "../git/repository.js";
import { isExecutable, ownsHooksFolder, textOf } from "./install.js";
import { type Addition, KINDS, type Kind, LEFTHOOK_SCRIPT, PRE_COMMIT_IDS } from "./manager-kinds.js";
import { commandIn } from "./program.js";
import { type HookName, hookCommandLine } from "./script.js";

/** Whatever owns a repository's hooks, and how to have it run review. */
export interface Manager {
  name: string;
  /** Why review leaves the hooks alone. */
  claim: string;
  namesReview(hook: HookName): boolean;
  /** Whether git runs the manager's script, and that is up to date. */
  isCalled(hook: HookName): boolean;
  additions(hook: HookName): Addition[];
  /** The command that makes `isCalled` true. */
  activation(hook: HookName): string;
}

const MAX_SETTINGS_BYTES = 1024 * 1024;

/** The manager that git calls for one of these hooks. */
export function activeManager(repository: Repository, hooks: readonly HookName[]): Manager | undefined {
  const { hooksDir } = repository;
  const kind = KINDS.find(({ signature }) => hooks.some((hook) => textOf(join(hooksDir, hook)).includes(signature)));
  if (kind) return managerOf(kind, repository);
  if (ownsHooksFolder(repository)) return undefined;
  const isHusky = basename(hooksDir) === "_" && existsSync(join(hooksDir, "husky.sh"));
  return isHusky ? husky(repository) : hooksFolder(repository);
}

/** The name of a manager that the repository has settings for. Installing its hooks would displace ours. */
export function dormantManager({ root }: Repository): string | undefined {
  return existsSync(join(root, ".husky")) ? "husky" : KINDS.find((kind) => settingsOf(kind, root).length > 0)?.name;
}

function managerOf(kind: Kind, { root, hooksDir }: Repository): Manager {
  const { name, signature, activation } = kind;
  const files = settingsOf(kind, root);
  const paths = [...files, ...(name === "lefthook" && files.length > 0 ? [LEFTHOOK_SCRIPT] : [])];
  return {
    name,
    claim: `${name} manages this repository's hooks`,
    namesReview: (hook) => paths.some((path) => names(settingsText(join(root, path)), hook)),
    isCalled(hook) {
      const script = textOf(join(hooksDir, hook));
      // simple-git-hooks copies the command into its script.
      return script.includes(signature) && (name !== "simple-git-hooks" || names(script, hook));
    },
    additions: (hook) => kind.additions(hook, commandIn(root), files[0] ?? kind.usualSettings),
    activation,
  };
}

/** It puts node_modules/.bin on PATH, and runs the file one folder above its own script. */
function husky({ root, hooksDir }: Repository): Manager {
  const fileOf = (hook: HookName): string => join(dirname(hooksDir), hook);
  return {
    name: "husky",
    claim: "husky manages this repository's hooks",
    namesReview: (hook) => names(settingsText(fileOf(hook)), hook),
    isCalled: (hook) => isExecutable(join(hooksDir, hook)),
    additions: (hook) => [lineIn(relative(root, fileOf(hook)), "review", hook)],
    activation: () => "npx husky",
  };
}

function hooksFolder({ root, hooksDir }: Repository): Manager {
  return {
    name: "your hooks folder",
    claim: `git runs the hooks in ${hooksDir}, which review leaves alone`,
    namesReview: (hook) => names(settingsText(join(hooksDir, hook)), hook),
    isCalled: (hook) => isExecutable(join(hooksDir, hook)),
    additions: (hook) => [lineIn(join(hooksDir, hook), commandIn(root), hook)],
    activation: (hook) => `chmod +x ${join(hooksDir, hook)}`,
  };
}

function lineIn(file: string, command: string, hook: HookName): Addition {
  const where = hook === "pre-push" ? `to ${file}, above any command that reads standard input` : `to ${file}`;
  return { where, text: hookCommandLine(command, hook) };
}

function settingsOf({ name, settings }: Kind, root: string): string[] {
  return settings.filter((file) => {
    const text = settingsText(join(root, file));
    return file === "package.json" ? new RegExp(`"${name}"\\s*:\\s*\\{`).test(text) : text !== "";
  });
}

/** These come with a clone, so a link or a huge file is not read. */
function settingsText(path: string): string {
  const stats = existsSync(path) ? lstatSync(path) : undefined;
  return stats?.isFile() && stats.size <= MAX_SETTINGS_BYTES ? readFileSync(path, "utf8") : "";
}

/** By its command, or by its id in our .pre-commit-hooks.yaml. */
function names(text: string, hook: HookName): boolean {
  const mention = new RegExp(`review(?:\\.js)?["']? hook ${hook}\\b|\\bid: ["']?${PRE_COMMIT_IDS[hook]}(?![\\w-])`);
  return text.split("\n").some((line) => !/^\s*(?:#|\/\/)/.test(line) && mention.test(line));
}
