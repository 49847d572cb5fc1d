import type { Node } from "web-tree-sitter";

/** The captures of one match of a `*-names.scm` query. */
export type Declaration = Partial<Record<string, Node>>;

export interface Scope {
  /** The code inside a `class` sees its names, as in Python. It does not see those of `members`. */
  kind: "function" | "class" | "members";
  node: Node;
  start: number;
  end: number;
  /** Where the names of a class around this function go out of sight. */
  bodyStart: number;
  parent?: Scope;
  names: Map<string, Declaration[]>;
  open: boolean;
}

export class Scopes {
  readonly top: Scope;
  readonly #inOrder: Scope[];

  constructor(root: Node, matches: readonly Declaration[]) {
    this.top = { ...newScope("function", root), start: 0 };
    const inner = matches.flatMap((match) => {
      if (match.scope) return [newScope("function", match.scope, match["scope.body"])];
      if (match["scope.class"]) return [newScope("class", match["scope.class"])];
      return match["scope.members"] ? [newScope("members", match["scope.members"])] : [];
    });
    // The body of a Python class can span exactly its one method.
    const rank = ({ kind }: Scope): number => Number(kind === "function");
    inner.sort((a, b) => a.start - b.start || b.end - a.end || rank(a) - rank(b));
    this.#inOrder = [this.top, ...inner];
    for (const [index, scope] of inner.entries()) scope.parent = climb(this.#inOrder[index], scope.start) ?? this.top;
  }

  /** The innermost scope around `node`, other than the one that `definition` opens. */
  around(node: Node, definition?: Node): Scope {
    let [low, high] = [0, this.#inOrder.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.#inOrder[middle]?.start ?? 0) <= node.startIndex) low = middle;
      else high = middle;
    }
    const scope = climb(this.#inOrder[low], node.startIndex) ?? this.top;
    return scope.node.id === definition?.id ? (scope.parent ?? scope) : scope;
  }

  openedBy(node: Node): Scope | undefined {
    let scope: Scope | undefined = this.around(node);
    while (scope && scope.node.id !== node.id) scope = scope.parent;
    return scope;
  }

  /** The scope that declares the name at `node`. */
  declaring(node: Node): Scope | undefined {
    let seesClass = true;
    for (let scope: Scope | undefined = this.around(node); scope; scope = scope.parent) {
      const visible = scope.kind === "function" || (scope.kind === "class" && seesClass);
      if (visible && scope.names.has(node.text)) return scope;
      if (node.startIndex >= scope.bodyStart) seesClass = false;
    }
    return undefined;
  }
}

function newScope(kind: Scope["kind"], node: Node, body?: Node): Scope {
  const bodyStart = body?.startIndex ?? Infinity;
  return { kind, node, start: node.startIndex, end: node.endIndex, bodyStart, names: new Map(), open: false };
}

function climb(from: Scope | undefined, index: number): Scope | undefined {
  let scope = from;
  while (scope && scope.end <= index) scope = scope.parent;
  return scope;
}
