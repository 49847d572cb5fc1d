import { isBuiltin } from "node:module";
import { posix } from "node:path";
import type { Files } from "./files.js";
import type { Packages } from "./packages.js";

const TYPED = [".ts", ".tsx", ".d.ts"];
const UNTYPED = [".js", ".jsx", ".mjs", ".cjs", ".json"];
const RELATIVE = /^\.\.?(?:\/|$)/;

/** Finds the file that a JavaScript or TypeScript import names. */
export class ScriptImports {
  #loaded?: Promise<Packages>;

  constructor(private readonly files: Files) {}

  /** The libraries that read manifests and aliases are loaded only when an import needs them. */
  get #packages(): Promise<Packages> {
    this.#loaded ??= import("./packages.js").then(({ Packages }) => new Packages(this.files));
    return this.#loaded;
  }

  async resolve(from: string, specifier: string): Promise<string | undefined> {
    if (isBuiltin(specifier)) return undefined;
    if (RELATIVE.test(specifier)) {
      // `.` and `..` name a folder even if a file beside it has the folder's name.
      return this.#firstFile([posix.join(posix.dirname(from), specifier.replace(/(?<=^|\/)\.\.?$/, "$&/"))], from);
    }
    const { aliasTargets } = await import("./path-aliases.js");
    const aliased = await this.#firstFile(await aliasTargets(this.files, from, specifier), from);
    return aliased ?? this.#firstFile(await (await this.#packages).targets(from, specifier), from);
  }

  async #firstFile(targets: readonly string[], from: string): Promise<string | undefined> {
    const present = await this.files.tree.paths();
    const existing = (path: string): string | undefined => spellings(path, from).find((file) => present.has(file));
    for (const target of targets) {
      const file = existing(target);
      if (file) return file;
      const entry = (await (await this.#packages).mainOf(target)) ?? target;
      const found = existing(entry) ?? existing(posix.join(entry, "index"));
      if (found) return found;
    }
    return undefined;
  }
}

/** TypeScript prefers its own sources, and writes `a.js` for `a.ts`. */
function spellings(path: string, from: string): string[] {
  const [, stem, flavour] = /^(.*)\.([cm]?)jsx?$/.exec(path) ?? [];
  const typed = stem
    ? [`.${flavour}ts`, ".tsx", `.d.${flavour}ts`].map((end) => stem + end)
    : TYPED.map((end) => path + end);
  const untyped = [path, ...UNTYPED.map((end) => path + end)];
  return /\.[cm]?tsx?$/.test(from) ? [...typed, ...untyped] : [...untyped, ...typed];
}
