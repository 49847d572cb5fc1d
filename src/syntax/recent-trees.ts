import type { Tree } from "web-tree-sitter";

// A tree takes some tens of times the memory of its text.
const MAX_CHARACTERS = 1_000_000;
const MAX_TREES = 100;

/** The units, the references and the leads each want a changed file's tree, and a copy costs next to nothing. */
export class RecentTrees {
  readonly #kept: { grammar: string; text: string; tree: Tree }[] = [];

  copyOf(grammar: string, text: string): Tree | undefined {
    return this.#kept.find((kept) => kept.grammar === grammar && kept.text === text)?.tree.copy();
  }

  /** The caller still owns `tree`. */
  keep(grammar: string, text: string, tree: Tree): Tree {
    this.#kept.push({ grammar, text, tree: tree.copy() });
    const characters = (): number => this.#kept.reduce((sum, kept) => sum + kept.text.length, 0);
    while (this.#kept.length > MAX_TREES || characters() > MAX_CHARACTERS) this.#kept.shift()?.tree.delete();
    return tree;
  }
}
