import type { Node, Query } from "web-tree-sitter";

/**
 * Matches the `*-shapes.scm` queries against one node at a time, so that only what is asked about is paid for.
 *
 * Expressions: name, this, super, literal, object + property, inner (brackets), callee + arguments, constructed,
 *   loaded (a module's specifier), keyword, spread, label (a word that refers to nothing).
 * Functions: parameters + body, pattern, type, optional, rest, field, static, unbound, binds.this, wrapped (decorated).
 * Classes: title, members, base, plain (an object literal), generated (a constructor that is not written out).
 * Flow: block, branch (runs only sometimes), inline (a callback that runs at once), consumed, tested, probed,
 *   inspected (its type is checked, or it is replaced), guards (failure inside is expected), guards.imports.
 */
export class Shapes {
  readonly #captures = new Map<number, Map<string, Node[]>>();

  constructor(private readonly query: Query) {}

  /** What the patterns that start at `node` capture under this name. */
  parts(node: Node, name: string): Node[] {
    let captures = this.#captures.get(node.id);
    if (!captures) {
      captures = new Map();
      for (const capture of this.query.matches(node, { maxStartDepth: 0 }).flatMap((match) => match.captures)) {
        captures.get(capture.name)?.push(capture.node) ?? captures.set(capture.name, [capture.node]);
      }
      this.#captures.set(node.id, captures);
    }
    return captures.get(name) ?? [];
  }

  part(node: Node, name: string): Node | undefined {
    return this.parts(node, name)[0];
  }

  /** Whether a pattern that starts at `node` or just above it captures `node` under this name. */
  is(node: Node, name: string, levels = 1): boolean {
    for (let root: Node | null = node, level = 0; root; root = level++ < levels ? root.parent : null) {
      if (this.parts(root, name).some(({ id }) => id === node.id)) return true;
    }
    return false;
  }

  /** The node with the brackets around it. */
  outer(node: Node): Node {
    const { parent } = node;
    return parent && this.part(parent, "inner")?.id === node.id ? this.outer(parent) : node;
  }

  isTested(node: Node): boolean {
    return this.is(this.outer(node), "tested") || this.isInspected(node);
  }

  isInspected(node: Node): boolean {
    const outer = this.outer(node);
    return this.is(outer, "inspected") || this.is(outer, "inspected.argument", 2);
  }
}

export function* lineage(node: Node): Generator<Node> {
  for (let above: Node | null = node; above; above = above.parent) yield above;
}

export function contains(outer: Node, inner: Node): boolean {
  return outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
}

export function childrenOf(node: Node): Node[] {
  return node.namedChildren.filter((child) => !child.isExtra);
}

export function lineOf(node: Node): number {
  return node.startPosition.row + 1;
}

const WORD = /#?[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** The tokens under `root` that are one of these words. A private `#name` counts as `name`. */
export function tokensIn(root: Node, words: ReadonlySet<string>): Node[] {
  const tokens: Node[] = [];
  for (const { 0: word, index } of root.text.matchAll(WORD)) {
    if (!words.has(word.replace("#", ""))) continue;
    const start = root.startIndex + index;
    const token = root.namedDescendantForIndex(start, start + word.length);
    if (token?.text === word) tokens.push(token);
  }
  return tokens;
}
