import { posix } from "node:path";
import type { Tree } from "../../domain/change.js";
import { UnitTooLargeError } from "../../domain/errors.js";
import type { Code } from "../../syntax/code/code.js";
import type { Import } from "../../syntax/code/imports.js";
import { type Parsed, readCode } from "../../syntax/code/read.js";
import { Files } from "../files.js";
import { goPackage } from "../go-imports.js";
import { javaFiles } from "../java-imports.js";
import { PythonImports } from "../python-imports.js";
import { rustModule } from "../rust-imports.js";
import { ScriptImports } from "../script-imports.js";

// Parsed code takes about forty times the memory of its text. Past this, what was used longest ago is dropped.
const MAX_KEPT_CHARACTERS = 3_000_000;

/** One tree as code in any of the leads' languages. A file is read and parsed when it is first needed. */
export class Project {
  static readonly #shared = new WeakMap<Tree, Project>();
  readonly #parsed = new Map<string, Parsed | undefined>();
  readonly #modules = new Map<string, Promise<string[]>>();
  readonly #python: PythonImports;
  readonly #scripts: ScriptImports;
  #kept = 0;

  private constructor(
    readonly files: Files,
    private signal?: AbortSignal,
  ) {
    this.#python = new PythonImports(files);
    this.#scripts = new ScriptImports(files);
  }

  static of(tree: Tree, signal?: AbortSignal): Project {
    const project = Project.#shared.get(tree) ?? new Project(Files.of(tree));
    project.signal = signal ?? project.signal;
    Project.#shared.set(tree, project);
    return project;
  }

  async parse(path: string, known?: string): Promise<Parsed | undefined> {
    let parsed = this.#parsed.get(path);
    if (!this.#parsed.delete(path)) {
      const text = known ?? (await this.files.text(path));
      parsed = text === undefined ? undefined : await readCode(path, text, this.signal);
      this.#kept += parsed?.root.end ?? 0;
    }
    for (const [oldest, dropped] of this.#parsed) {
      if (this.#kept <= MAX_KEPT_CHARACTERS) break;
      this.#kept -= dropped?.root.end ?? 0;
      this.#parsed.delete(oldest);
    }
    this.#parsed.set(path, parsed);
    return parsed;
  }

  /** Nothing for a file that cannot be read, since nothing is then known about it. */
  async code(path: string): Promise<Code | undefined> {
    try {
      return (await this.parse(path))?.root;
    } catch (error) {
      if (error instanceof UnitTooLargeError) return undefined;
      throw error;
    }
  }

  /** The code of those files whose text passes a test, which spares parsing the others. */
  async *codeWhere(paths: readonly string[], test: (text: string) => boolean): AsyncGenerator<Code> {
    await this.files.preload(paths);
    for (const path of paths) {
      const root = test((await this.files.text(path)) ?? "") && (await this.code(path));
      if (root) yield root;
    }
  }

  /** The files of the module or package that `specifier` names in the file of `at`. */
  module(at: Code, specifier: string): Promise<string[]> {
    const key = `${at.source.path}\0${specifier}`;
    const found = this.#modules.get(key) ?? this.#resolve(at, specifier);
    this.#modules.set(key, found);
    return found;
  }

  /** The files that an import makes its file depend on. */
  async filesOf({ code, specifier, imported }: Import): Promise<string[]> {
    const found = await this.module(code, specifier);
    const inner = found[0] && imported && (await this.submodule(found[0], imported));
    const outer = found.length === 0 && outerPath(specifier, code);
    return inner ? [inner] : outer ? this.module(code, outer) : found;
  }

  submodule(path: string, name: string): Promise<string | undefined> {
    return this.#python.submodule(path, name);
  }

  /** The files whose names `code` sees without an import, its own first. */
  async packageOf({ source: { path }, idioms }: Code): Promise<string[]> {
    const others = idioms.folderScoped ? await this.files.endingWith(posix.dirname(path), posix.extname(path)) : [];
    return [path, ...others.filter((other) => other !== path && !other.endsWith("_test.go"))];
  }

  async #resolve({ source: { path }, idioms: { family } }: Code, specifier: string): Promise<string[]> {
    if (family === "go") return goPackage(this.files, path, specifier);
    if (family === "java") return javaFiles(this.files, path, specifier);
    if (family === "rust") return rustModule(this.files, path, specifier);
    const found = await (family === "python" ? this.#python : this.#scripts).resolve(path, specifier);
    return found ? [found] : [];
  }
}

/** The `a::b` of `a::b::c`, in a language whose imports can name what is inside a module. */
export function outerPath(specifier: string, { idioms: { pathSeparator } }: Code): string | undefined {
  const end = pathSeparator ? specifier.lastIndexOf(pathSeparator) : -1;
  return end > 0 ? specifier.slice(0, end) : undefined;
}
