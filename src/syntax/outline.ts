import type { Node, Query } from "web-tree-sitter";

const KINDS = ["function", "container", "import", "value"] as const;

export interface Definition {
  /** A container is a class, a module or their like; a value is a constant, a field or a type. */
  kind: (typeof KINDS)[number];
  /** Empty for an import or an anonymous function. */
  name: string;
  /** The name with those around it, such as `Cart.total`. */
  symbol: string;
  /** From the first decorator or attribute, counted from 1. */
  line: number;
  endLine: number;
  /** The line that holds the name. */
  headLine: number;
  parent?: Definition;
}

const ATTRIBUTES = ["decorator", "attribute_item"];
const MAX_NAME_LENGTH = 80;

/** Every definition with its node, in the order of the file, an outer one before those inside it. */
export function outline(root: Node, query: Query): Map<Definition, Node> {
  const definitions = new Map<Definition, Node>();
  const open: { definition: Definition; node: Node }[] = [];
  const firstRows = attributeRows(
    root,
    root
      .descendantsOfType(ATTRIBUTES)
      .map(({ startIndex }) => startIndex)
      .reverse(),
  );
  for (const { kind, node, nameNode } of capture(root, query)) {
    while ((open.at(-1)?.node.endIndex ?? Infinity) < node.endIndex) open.pop();
    const parent = open.at(-1)?.definition;
    const name = nameNode?.text.replace(/\s+/g, " ").slice(0, MAX_NAME_LENGTH) ?? "";
    const { row, column } = node.endPosition;
    const definition: Definition = {
      kind,
      name,
      symbol: [parent?.symbol, name].filter(Boolean).join("."),
      line: (firstRows.get(node.id) ?? node.startPosition.row) + 1,
      endLine: column === 0 ? row : row + 1,
      headLine: (nameNode ?? node).startPosition.row + 1,
      parent,
    };
    definitions.set(definition, node);
    open.push({ definition, node });
  }
  return definitions;
}

interface Captured {
  kind: Definition["kind"];
  node: Node;
  nameNode?: Node;
}

function capture(root: Node, query: Query): Captured[] {
  const found: Captured[] = [];
  for (const { captures } of query.matches(root)) {
    const named = (name: string): Node | undefined => captures.find((captured) => captured.name === name)?.node;
    for (const kind of KINDS) {
      const node = named(kind);
      if (node) found.push({ kind, node, nameNode: named("name") });
    }
  }
  const rank = ({ kind }: Captured): number => KINDS.indexOf(kind);
  found.sort((a, b) => a.node.startIndex - b.node.startIndex || b.node.endIndex - a.node.endIndex || rank(a) - rank(b));
  // `const f = () => {}` matches as a function and as a value, and the first kind wins.
  return found.filter(({ node }, index) => node.id !== found[index - 1]?.node.id);
}

/**
 * By node id, the row of the attributes that lead up to it. Asking each node for its sibling would take quadratic time.
 * `ahead` has the starts of the attributes not yet passed, the next one last.
 */
function attributeRows(parent: Node, ahead: number[], rows = new Map<number, number>()): Map<number, number> {
  if ((ahead.at(-1) ?? Infinity) >= parent.endIndex) return rows;
  let row: number | undefined;
  for (const child of parent.namedChildren) {
    if (row !== undefined) rows.set(child.id, row);
    row = ATTRIBUTES.includes(child.type) ? (row ?? child.startPosition.row) : undefined;
    if (row !== undefined) ahead.pop();
    attributeRows(child, ahead, rows);
  }
  return rows;
}
