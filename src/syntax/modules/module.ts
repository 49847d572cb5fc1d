import type { Tree } from "web-tree-sitter";
import { parseWithinLimits } from "../parse.js";
import { Declarations } from "./declarations.js";
import { type Dialect, type Reader, readerFor } from "./dialects.js";
import type { Declaration } from "./scopes.js";
import { lineOf, Shapes } from "./shapes.js";
import { type Binding, type ClassValue, UNNAMED, type Use } from "./types.js";
import { usesOf } from "./uses.js";
import { Values } from "./values.js";

/** What one file defines, exports and uses. Its tree lives in WebAssembly memory until `dispose`. */
export class Module {
  readonly dialect: Dialect;
  /** Its top-level names. */
  readonly names: ReadonlyMap<string, Binding>;
  readonly exports: ReadonlyMap<string, Binding>;
  /** What is assigned to `module.exports`. */
  readonly whole?: Binding;
  /** The modules whose exports it passes on. */
  readonly stars: { specifier: string; line: number }[];
  readonly isCommonJs: boolean;
  /** It neither imports nor exports, so it can share its names with other files. */
  readonly isScript: boolean;
  /** It can have names that its text does not show. */
  readonly hasHiddenNames: boolean;
  readonly hasHiddenExports: boolean;
  readonly #values: Values;

  private constructor(
    private readonly tree: Tree,
    { dialect, names, shapes }: Reader,
  ) {
    const declarations = new Declarations(tree.rootNode, names);
    const values = new Values(declarations, new Shapes(shapes));
    const has = (capture: string): boolean => declarations.has(capture);
    const exportsAll = dialect.family === "python";
    this.#values = values;
    this.dialect = dialect;
    this.names = values.bindings(declarations.scopes.top.names);
    this.exports = exportsAll ? this.names : values.bindings(declarations.exports);
    if (has("whole")) this.whole = values.binding("module.exports", declarations.with("whole"));
    this.stars = declarations.nodes("star").map((node) => ({ specifier: node.text, line: lineOf(node) }));
    this.isCommonJs = has("exports");
    this.isScript = !exportsAll && !this.isCommonJs && this.exports.size === 0 && !has("source");
    this.hasHiddenNames = has("open");
    const explained = new Set(declarations.nodes("exports.explained").map(({ id }) => id));
    this.hasHiddenExports = has("open") || declarations.nodes("exports").some(({ id }) => !explained.has(id));
  }

  /** Nothing for a file in another language, past a limit or with a syntax error. */
  static async parse(path: string, text: string): Promise<Module | undefined> {
    const reader = await readerFor(path);
    const tree = reader && (await parseWithinLimits(reader.language, text));
    if (reader && tree && !tree.rootNode.hasError) return new Module(tree, reader);
    tree?.delete();
    return undefined;
  }

  usesOf(words: ReadonlySet<string>): Use[] {
    return usesOf(words, this.tree.rootNode, this.#values);
  }

  /** The names under which it passes on something that goes by one of these words. */
  exportedAliasesOf(words: ReadonlySet<string>): string[] {
    const { exports, scopes } = this.#values.declarations;
    const offered = this.dialect.family === "python" ? scopes.top.names : exports;
    const isAlias = ({ key, value }: Declaration): boolean => words.has((key ?? value)?.text ?? "");
    return [...offered].flatMap(([name, matches]) => (matches.some(isAlias) && !UNNAMED.has(name) ? [name] : []));
  }

  /** Whether some code rebinds this name, as Python's `global` does. */
  rebinds(name: string): boolean {
    return this.#values.declarations.reassigned.has(name);
  }

  /** Whether it sets a property of this name on any object. */
  assigns(name: string): boolean {
    return this.#values.declarations.assigned.has(name);
  }

  /** Every class in the file, at any depth. */
  classes(): ClassValue[] {
    const { declarations } = this.#values;
    const bodies = [...declarations.nodes("scope.class"), ...declarations.nodes("scope.members")];
    const values = bodies.flatMap(({ parent, type }) => (parent && type !== "object" ? [this.#values.of(parent)] : []));
    return values.filter((value) => value.kind === "class");
  }

  get declaresGlobals(): boolean {
    return this.#values.declarations.has("open.globals");
  }

  dispose(): void {
    this.tree.delete();
  }
}
