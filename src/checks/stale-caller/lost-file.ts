import { posix } from "node:path";
import type { FileDiff } from "../../domain/change.js";
import { stemOf } from "../../lookup/files.js";
import type { Missing } from "../../lookup/target.js";
import { type Breakage, type Caller, habitOf } from "./breakage.js";
import { isGone, type Versions } from "./versions.js";

const ANY_LINE = [1, Infinity] as const;
const IGNORE_FILE = /(?:^|\/)\.gitignore$/;
// These can change where a specifier that is not relative leads.
const SETTINGS =
  /(?:^|\/)(?:package\.json|[jt]sconfig.*\.json|.*\.config\.\w+|pyproject\.toml|setup\.(?:py|cfg)|Pipfile)$|requirements/;
const COMPANION = /\.(?:test|spec|stories|module)\.|\.(?:s?css|md|html)$/;

/** An import of a file that this change deleted or moved. */
export async function lostFile(caller: Caller, versions: Versions): Promise<Breakage | undefined> {
  const { now: missing, use, dialect, oldSteps } = caller;
  if (
    missing.kind !== "missing" ||
    (missing.what === "file" ? missing.path !== caller.path : missing.what !== "export")
  ) {
    return undefined;
  }
  const step = oldSteps.find(({ name, line }) => name === missing.name && line === undefined);
  const diff = step && versions.diffFrom(step.path);
  if (!diff || !isGone(diff) || !neededIt(caller, missing, diff)) return undefined;
  if (await isFileSupplied(diff.oldPath, missing, versions)) return undefined;
  return {
    cause: { path: diff.path, subject: diff.oldPath, added: ANY_LINE, removed: ANY_LINE },
    change: `${diff.oldPath} was ${diff.status === "deleted" ? "deleted" : `moved to ${diff.path}`}`,
    habit: habitOf(use),
    outcome: dialect.failures.import,
  };
}

/** Python's `import yaml` can mean an installed package even beside a `yaml.py`, unless that defined what is used. */
function neededIt({ use, dialect, oldSteps }: Caller, { what, name }: Missing, { oldPath }: FileDiff): boolean {
  if (what !== "file" || dialect.family !== "python" || name.includes(".")) return use.kind === "import";
  const last = oldSteps.at(-1);
  return last?.path === oldPath && last.line !== undefined;
}

/** Whether a file that is gone can now be generated, linked, installed, or written in a form we do not resolve. */
async function isFileSupplied(oldPath: string, missing: Missing, { change, after }: Versions): Promise<boolean> {
  const isSearchedFor = missing.what === "file" && !missing.name.startsWith(".");
  const redirects = ({ path, added, opaque, status }: FileDiff): boolean => {
    if (opaque === "symlink" || opaque === "submodule") return true;
    if (IGNORE_FILE.test(path)) return added.length > 0;
    if (!isSearchedFor || status === "deleted") return false;
    return (SETTINGS.test(path) && added.length > 0) || isPythonModule(path, missing.name);
  };
  if (change.files.some(redirects)) return true;
  // A specifier with an extension names one file. Without, it also fits `a.vue` or `a.native.js`.
  const isExact = missing.what === "file" && missing.name.endsWith(posix.basename(oldPath));
  const isStandIn = (name: string): boolean => name.includes(".") && !COMPANION.test(name);
  return !isExact && (await after.files.withStem(posix.dirname(oldPath), stemOf(oldPath))).some(isStandIn);
}

/** Python's search path can follow a module to another folder. */
function isPythonModule(path: string, dotted: string): boolean {
  const tail = `/${dotted.replaceAll(".", "/")}`;
  return `/${path}`.endsWith(`${tail}.py`) || `/${path}`.endsWith(`${tail}/__init__.py`);
}
