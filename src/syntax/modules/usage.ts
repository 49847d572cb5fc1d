import type { Node } from "web-tree-sitter";
import { childrenOf, lineage, type Shapes, tokensIn } from "./shapes.js";
import type { Usage } from "./types.js";

const PLAIN_TYPE = /^:?\s*(?:string|number|boolean|bigint|str|bytes|int|float|bool)$/;

/** What a function's body does with one of its parameters. */
export function usageOf(pattern: Node, type: Node | undefined, body: Node, shapes: Shapes): Usage {
  if (!shapes.is(pattern, "name", 0)) {
    return {
      inspected: false,
      needed: true,
      plain: false,
      fields: shapes.parts(pattern, "field").map(({ text }) => text),
    };
  }
  const isName = (token: Node): boolean => shapes.is(token, "name", 0) && !shapes.is(token, "property");
  const mentions = tokensIn(body, new Set([pattern.text, "arguments"])).filter(isName);
  const inspected = mentions.some(
    (token) => token.text !== pattern.text || shapes.isInspected(token) || isShadow(token, body, shapes),
  );
  const isCertain = (token: Node): boolean => shapes.is(token, "consumed") && alwaysRuns(token, body, shapes);
  const fields = mentions.flatMap(({ parent }) => (parent && shapes.part(parent, "property")?.text) ?? []);
  const tested = inspected || mentions.some((token) => shapes.isTested(token));
  const plain = type ? PLAIN_TYPE.test(type.text) : fields.every((field) => field in String.prototype);
  return { inspected, needed: !tested && mentions.some(isCertain), fields, plain };
}

/** A parameter of an inner function. */
function isShadow(token: Node, body: Node, shapes: Shapes): boolean {
  return between(token, body).some((node) => shapes.is(node, "parameters"));
}

/** Loops count as running, since no caller relies on a collection being empty. */
function alwaysRuns(token: Node, body: Node, shapes: Shapes): boolean {
  return between(token, body).every((node) => {
    if (shapes.is(node, "branch")) return false;
    if (shapes.part(node, "parameters") && !shapes.is(node, "inline", 2)) return false;
    const earlier = node.parent ? childrenOf(node.parent).filter((other) => other.endIndex <= node.startIndex) : [];
    return !earlier.some((sibling) => canExit(sibling, shapes));
  });
}

const EXITS = ["return", "continue", "break"];

function canExit(node: Node, shapes: Shapes): boolean {
  return node.descendantsOfType(EXITS).some((keyword) => {
    const path = [...between(keyword, node), node];
    return !path.some((above) => shapes.part(above, "parameters"));
  });
}

/** From `inner` up to, and without, `outer`. */
function between(inner: Node, outer: Node): Node[] {
  const nodes: Node[] = [];
  for (const node of lineage(inner)) {
    if (node.id === outer.id) break;
    nodes.push(node);
  }
  return nodes;
}
