import { posix } from "node:path";
import type { FileDiff } from "../../domain/change.js";
import { stemOf } from "../../lookup/files.js";
import type { Missing } from "../../lookup/target.js";
import type { Versions } from "./versions.js";

const IGNORE_FILE = /(?:^|\/)\.gitignore$/;
// These can change where a specifier that is not relative leads.
const SETTINGS =
  /(?:^|\/)(?:package\.json|[jt]sconfig.*\.json|.*\.config\.\w+|pyproject\.toml|setup\.(?:py|cfg)|Pipfile)$|requirements/;
const COMPANION = /\.(?:test|spec|stories|module)\.|\.(?:s?css|md|html)$/;

/** Whether a file that is gone can now be generated, linked, installed, or written in a form we do not resolve. */
export async function isFileSupplied(oldPath: string, missing: Missing, { change, after }: Versions): Promise<boolean> {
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
  const isStandIn = (name: string): boolean =>
    stemOf(name) === stemOf(oldPath) && name.includes(".") && !COMPANION.test(name);
  return !isExact && (await after.files.list(posix.dirname(oldPath))).some(isStandIn);
}

/** Python's search path can follow a module to another folder. */
function isPythonModule(path: string, dotted: string): boolean {
  const tail = `/${dotted.replaceAll(".", "/")}`;
  return `/${path}`.endsWith(`${tail}.py`) || `/${path}`.endsWith(`${tail}/__init__.py`);
}
