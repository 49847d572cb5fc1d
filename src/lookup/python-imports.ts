import { posix } from "node:path";
import { type Files, foldersAbove } from "./files.js";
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
    const [other] = await this.files.withStem(posix.dirname(path), posix.basename(path));
    if (other === posix.basename(path)) return init;
    return other && /\.(?:py[icdx]|so|c|cpp|rs|in)$/.test(other) ? posix.join(posix.dirname(path), other) : undefined;
  }

  /** The search path is set at run time, so a name counts only if exactly one plausible folder offers it. */
  async #rootOf(name: string, from: string): Promise<string | undefined> {
    if (STANDARD_MODULES.has(name)) return undefined;
    // A `celery.py` that imports `celery` means the installed one.
    const isInReach = async (found: string): Promise<boolean> => found !== from || isPackage(found);
    let roots = await this.#offering(withSources(foldersAbove(from)), name, isInReach);
    if (roots.length === 0) {
      this.#projects ??= this.#projectFolders();
      roots = await this.#offering(
        await this.#projects,
        name,
        async (found) => isPackage(found) && this.files.has(found),
      );
    }
    return roots.length === 1 ? roots[0] : undefined;
  }

  async #offering(folders: string[], name: string, counts: (found: string) => Promise<boolean>): Promise<string[]> {
    const roots: string[] = [];
    for (const folder of new Set(folders)) {
      const isInsidePackage = folder !== "." && (await this.files.has(posix.join(folder, INIT)));
      const found = isInsidePackage ? undefined : await this.#moduleAt(posix.join(folder, name));
      if (found && (await counts(found))) roots.push(folder);
    }
    return roots;
  }

  async #projectFolders(): Promise<string[]> {
    const manifests = (await this.files.tree.paths()).files(/(?:^|\/)(?:pyproject\.toml|setup\.py)$/);
    return withSources(manifests.map((path) => posix.dirname(path)));
  }
}

function withSources(folders: readonly string[]): string[] {
  return folders.flatMap((folder) => [folder, posix.join(folder, "src")]);
}

export function isPackage(path: string): boolean {
  return posix.basename(path) === INIT;
}
