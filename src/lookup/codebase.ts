import type { Tree } from "../domain/change.js";
import { dialectOf } from "../syntax/modules/dialects.js";
import type { Module } from "../syntax/modules/module.js";
import { Files } from "./files.js";
import type { ModuleCache } from "./module-cache.js";
import { PythonImports } from "./python-imports.js";
import { ScriptImports } from "./script-imports.js";

/** One tree as modules that import each other. */
export class Codebase {
  readonly files: Files;
  readonly python: PythonImports;
  readonly #scripts: ScriptImports;
  readonly #resolved = new Map<string, Promise<string | undefined>>();

  constructor(
    tree: Tree,
    private readonly cache: ModuleCache,
  ) {
    this.files = Files.of(tree);
    this.python = new PythonImports(this.files);
    this.#scripts = new ScriptImports(this.files);
  }

  /** Nothing for a file that cannot be read or parsed, or once the allowance is spent. */
  async module(path: string): Promise<Module | undefined> {
    if (!dialectOf(path) || !this.cache.canOffer(path)) return undefined;
    const text = await this.files.text(path);
    return text === undefined ? undefined : this.cache.parse(path, text);
  }

  /** The file that `from` gets when it imports `specifier`, if that is in the tree. */
  resolve(from: string, specifier: string): Promise<string | undefined> {
    const key = `${from}\0${specifier}`;
    const imports = dialectOf(from)?.family === "python" ? this.python : this.#scripts;
    const resolved = this.#resolved.get(key) ?? imports.resolve(from, specifier);
    this.#resolved.set(key, resolved);
    return resolved;
  }
}
