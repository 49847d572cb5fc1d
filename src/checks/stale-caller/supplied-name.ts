import { asPattern, splitLines } from "../../domain/text.js";
import type { Missing } from "../../lookup/target.js";
import { isGlobal } from "../../syntax/modules/builtins.js";
import type { Module } from "../../syntax/modules/module.js";
import type { Caller } from "./breakage.js";
import type { Versions } from "./versions.js";

const MAX_HOLDERS = 300;
const CODE = /\.(?:pyi?|[cm]?[jt]sx?)$/;
const AUTO_IMPORTS = /(?:^|\/)(?:(?:nuxt|nitro|wxt)\.config\.\w+|auto-imports\.d\.ts)$/;

/** The ways in which a name that is gone from its place can still be there at run time. */
export class SuppliedNames {
  readonly #answers = new Map<string, Promise<boolean>>();

  constructor(private readonly versions: Versions) {}

  async has(missing: Missing, caller: Caller): Promise<boolean> {
    const module = await this.versions.after.module(missing.path);
    if (missing.what === "name" && (!module || (await this.#isAmbient(missing, module, caller)))) return true;
    // Nothing outside an ES module can add to its exports.
    if (missing.what === "export" && module?.dialect.family === "script" && !module.isCommonJs) return false;
    const key = JSON.stringify(missing);
    const answer = this.#answers.get(key) ?? this.#isSetElsewhere(missing);
    this.#answers.set(key, answer);
    return answer;
  }

  async #isAmbient({ name, path }: Missing, module: Module, { dialect, earlier }: Caller): Promise<boolean> {
    const { after, change } = this.versions;
    if (module.isScript || module.hasHiddenNames || (await isGlobal(name, dialect))) return true;
    // Importing from a submodule also binds its name in the package.
    if (dialect.family === "python") return !!(await after.python.submodule(path, name));
    // A bundler or a script tag can provide what an installed package did.
    return earlier.kind === "missing" || (await change.after.paths()).files(AUTO_IMPORTS).length > 0;
  }

  async #isSetElsewhere(missing: Missing): Promise<boolean> {
    const { files } = this.versions.after;
    const isPrivate = missing.name.startsWith("#");
    const holders = isPrivate ? [] : (await files.tree.search([missing.name])).filter((path) => CODE.test(path));
    if (holders.length > MAX_HOLDERS) return true;
    await files.preload(holders);
    for (const path of holders) if (await this.#sets(path, (await files.text(path)) ?? "", missing)) return true;
    return false;
  }

  async #sets(path: string, text: string, { what, name }: Missing): Promise<boolean> {
    const word = `(?<![\\w$])${asPattern(name)}(?![\\w$])`;
    const holds = (pattern: string, within = text): boolean => new RegExp(pattern, "m").test(within);
    if (holds(`(?:[gs]etattr|hasattr|defineProperty)\\([^,]*,\\s*["']${word}|["']${word}["'] in `)) return true;
    if (what === "name" && holds(`(?:/\\*\\s*globals?|\\b(?:globalThis|global|window|builtins))\\b.*${word}`))
      return true;
    if (what === "member") {
      // A member that moved, to a mixin or to a list of names, shows among the added lines.
      const lines = splitLines(text);
      const added = this.versions.diffTo(path)?.added.map((line) => lines[line - 1]) ?? [];
      if (holds(`(?<!\\.)${word}`, added.join("\n"))) return true;
    }
    // Parsing is spared where the word is only ever read from something.
    if (what !== "name" && !holds(`(?<!\\.)${word}|${word}(?!\\()`)) return false;
    const module = await this.versions.after.module(path);
    if (!module) return what !== "export" && holds(`(?<!\\.)${word}`);
    if (what === "name") return module.declaresGlobals || (module.isScript && module.names.has(name));
    return module.assigns(name) || (what === "member" && subclassDefines(module, name));
  }
}

/** A base class can call what only its subclasses, or the mixins beside it, define. */
function subclassDefines(module: Module, name: string): boolean {
  return module.classes().some((one) => one.members.has(name) && (one.bases.length > 0 || /mixin/i.test(one.name)));
}
