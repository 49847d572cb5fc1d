import { Module } from "../syntax/modules/module.js";

const MAX_FILES = 400;
const MAX_CHARACTERS = 4_000_000;

/** Parses each version of a file once, for any number of trees, within one allowance. */
export class ModuleCache {
  readonly #byPath = new Map<string, Map<string, Module | undefined>>();
  hasRefused = false;
  #files = 0;
  #characters = 0;

  canOffer(path: string): boolean {
    const can = this.#byPath.has(path) || (this.#files < MAX_FILES && this.#characters < MAX_CHARACTERS);
    if (!can) this.hasRefused = true;
    return can;
  }

  async parse(path: string, text: string): Promise<Module | undefined> {
    const versions = this.#byPath.get(path) ?? new Map<string, Module | undefined>();
    this.#byPath.set(path, versions);
    if (!versions.has(text)) {
      this.#files++;
      this.#characters += text.length;
      versions.set(text, await Module.parse(path, text));
    }
    return versions.get(text);
  }

  dispose(): void {
    for (const versions of this.#byPath.values()) for (const module of versions.values()) module?.dispose();
    this.#byPath.clear();
  }
}
