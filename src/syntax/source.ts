import type { Node, Tree } from "web-tree-sitter";
import { UnitTooLargeError } from "../domain/errors.js";
import { splitLines } from "../domain/text.js";
import { grammarFor } from "./grammars.js";
import type { Language } from "./languages.js";
import { type Definition, outline } from "./outline.js";
import { parse } from "./parse.js";
import { sameCode } from "./same-code.js";
import { insideTextTest, plainCommentLines } from "./trivia.js";

/** A parsed file. Its tree lives in WebAssembly memory until `dispose`. */
export class Source {
  readonly definitions: Definition[];
  #commentLines?: Set<number>;
  #isInsideText?: (line: number) => boolean;

  private constructor(
    readonly lines: readonly string[],
    private readonly tree: Tree,
    private readonly nodes: Map<Definition, Node>,
    /** The limit that the text is past. Its tree is then empty. */
    readonly pastLimit?: string,
  ) {
    this.definitions = [...nodes.keys()];
  }

  static async parse(language: Language, text: string, signal?: AbortSignal): Promise<Source> {
    const query = (await grammarFor(language)).query(language.queries.map((file) => `src/syntax/queries/${file}`));
    const lines = splitLines(text);
    try {
      const tree = await parse(language, `${lines.join("\n")}\n`, signal);
      return new Source(lines, tree, outline(tree.rootNode, query));
    } catch (error) {
      if (!(error instanceof UnitTooLargeError)) throw error;
      return new Source(lines, await parse(language, ""), new Map(), error.message);
    }
  }

  /** Whether the two files differ only in layout and plain comments. */
  sameAs(other: Source): boolean {
    return sameCode(this.tree.rootNode, other.tree.rootNode);
  }

  /** The same for two definitions, with all else that stands on their lines. */
  sameDefinition(mine: Definition, other: Source, theirs: Definition): boolean {
    const [one, two] = [this.nodes.get(mine), other.nodes.get(theirs)];
    return !!one && !!two && this.#around(mine, one) === other.#around(theirs, two) && sameCode(one, two);
  }

  isComment(line: number): boolean {
    this.#commentLines ??= plainCommentLines(this.tree.rootNode, this.lines);
    return this.#commentLines.has(line);
  }

  /** A plain comment, or a blank line outside any string. */
  isTrivia(line: number): boolean {
    if (this.isComment(line)) return true;
    if (this.lines[line - 1]?.trim() !== "") return false;
    this.#isInsideText ??= insideTextTest(this.tree.rootNode);
    return !this.#isInsideText(line);
  }

  dispose(): void {
    this.tree.delete();
  }

  /** Decorators, `export` and whatever else shares a definition's lines. */
  #around({ line }: Definition, { startPosition: start, endPosition: end }: Node): string {
    const before = [...this.lines.slice(line - 1, start.row), this.lines[start.row]?.slice(0, start.column)];
    return [...before, this.lines[end.row]?.slice(end.column)].map((text) => text?.trim()).join("\n");
  }
}
