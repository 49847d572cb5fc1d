import { posix } from "node:path";
import { type Files, foldersAbove, stemOf } from "./files.js";
import { STANDARD_MODULES } from "./python-standard-library.js";

const INIT = "__init__.py";

/** Finds the file that a Python import names. A package is its `__init__.py`, whether or not that exists. */
export class PythonImports {
  #projects?: Promise<string[]>;

  constructor(private readonly files: Files) {}

  async resolve(from: string, specifier: string): Promise<string | undefined> {
    const [, dots = "", dotted = ""] = /^(\.*)(.*)$/s.exec(specifier) ?? [];
    const parts = dotted.split(".").filter(Boolean);
    const root = dots ? foldersAbove(from)[dots.length - 1] : await this.#rootOf(parts[0] ?? "", from);
    if (root === undefined) return undefined;
    return parts.length === 0 ? posix.join(root, INIT) : this.#moduleAt(posix.join(root, ...parts));
  }

  /** `name` as a module inside the package at `path`. */
  async submodule(path: string, name: string): Promise<string | undefined> {
    return isPackage(path) ? this.#moduleAt(posix.join(posix.dirname(path), name)) : undefined;
  }

  async #moduleAt(path: string): Promise<string | undefined> {
    const init = posix.join(path, INIT);
    if (await this.files.has(init)) return init;
    if (await this.files.has(`${path}.py`)) return `${path}.py`;
    // A folder without Python, or a stub or a source for an extension, is still something that can be imported.
    const other = (await this.files.list(posix.dirname(path))).find((name) => stemOf(name) === posix.basename(path));
    if (other === posix.basename(path)) return init;
    return other && /\.(?:py[icdx]|so|c|cpp|rs|in)$/.test(other) ? posix.join(posix.dirname(path), other) : undefined;
  }

  /** The search path is set at run time, so a name counts only if exactly one plausible folder offers it. */
  async #rootOf(name: string, from: string): Promise<string | undefined> {
    if (STANDARD_MODULES.has(name)) return undefined;
    const nearby = foldersAbove(from).flatMap((folder) => [folder, posix.join(folder, "src")]);
    this.#projects ??= this.#projectFolders();
    for (const folders of [nearby, await this.#projects]) {
      const roots: string[] = [];
      for (const folder of new Set(folders)) {
        const isInsidePackage = folder !== "." && (await this.files.has(posix.join(folder, INIT)));
        const found = isInsidePackage ? undefined : await this.#moduleAt(posix.join(folder, name));
        if (found && found !== from && (folders === nearby || (isPackage(found) && (await this.files.has(found)))))
          roots.push(folder);
        else if (found === from && isPackage(from)) roots.push(folder);
      }
      if (roots.length > 0) return roots.length === 1 ? roots[0] : undefined;
    }
    return undefined;
  }

  async #projectFolders(): Promise<string[]> {
    const isProject = (names: string[]): boolean => names.includes("pyproject.toml") || names.includes("setup.py");
    const projects = [...(await this.files.folders())].filter(([, names]) => isProject(names));
    return projects.flatMap(([folder]) => [folder, posix.join(folder, "src")]);
  }
}

export function isPackage(path: string): boolean {
  return posix.basename(path) === INIT;
}
