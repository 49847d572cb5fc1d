import type { Node } from "web-tree-sitter";
import { wordsIn } from "../../domain/words.js";
import { isGuarded, suppressionTest } from "./guards.js";
import type { Declaration } from "./scopes.js";
import { childrenOf, lineOf, type Shapes, tokensIn } from "./shapes.js";
import type { Argument, Use } from "./types.js";
import { imported, type Values } from "./values.js";

const MAX_ALIAS_LENGTH = 200;

/** The imports and expressions that name one of these words, or a local alias of one. */
export function usesOf(words: ReadonlySet<string>, root: Node, values: Values): Use[] {
  const { declarations, shapes } = values;
  const isSuppressed = suppressionTest(`${"\n".repeat(root.startPosition.row)}${root.text}`);
  const isMeant = (node: Node, kind: Use["kind"]): boolean =>
    !isSuppressed(lineOf(node), node.endPosition.row + 1) && !isGuarded(node, shapes, kind);

  const imports = declarations.with("source").flatMap((match): Use[] => {
    const node = match.key ?? match.source;
    if (!node || !mentions(match, words) || !isMeant(node, "import")) return [];
    const text = `${match.default ? "default" : (match.key?.text ?? "*")} from ${match.source?.text}`;
    return [{ kind: "import", line: lineOf(node), text, value: imported(match), context: "", tested: false }];
  });

  const aliases = declarations.named.flatMap((match) => (mentions(match, words) ? (match.name?.text ?? []) : []));
  const nodes = tokensIn(root, new Set([...words, ...aliases])).flatMap((token) => referenceAt(token, shapes));
  const declared = new Set(declarations.named.map(({ name }) => name?.id));
  const probed = new Set(nodes.filter((node) => shapes.is(node, "probed")).map(({ text }) => text));
  const expressions = nodes.flatMap((node): Use[] => {
    const call = callOf(node, shapes);
    if (declared.has(node.id) || probed.has(node.text) || !isMeant(call ?? node, "read")) return [];
    const use = {
      line: lineOf(shapes.part(node, "property") ?? node),
      text: node.text.replace(/\s+/g, ""),
      value: values.of(node),
      context: declarations.scopes.around(node).node.text,
      tested: shapes.isTested(node),
    };
    return [call ? { ...use, kind: "call", arguments: argumentsOf(call, shapes) } : { ...use, kind: "read" }];
  });
  return [...imports, ...expressions];
}

/** Whether a declaration takes its value from one of these words. */
function mentions({ source, key, value, from }: Declaration, words: ReadonlySet<string>): boolean {
  const isShort = (node?: Node): node is Node => !!node && node.endIndex - node.startIndex <= MAX_ALIAS_LENGTH;
  const texts = [source, key, value, from].filter(isShort).map(({ text }) => text.replace(/[({][^"'].*/s, ""));
  return [...wordsIn(texts.join(" "))].some((word) => words.has(word));
}

function referenceAt(token: Node, shapes: Shapes): Node[] {
  const isProperty = shapes.is(token, "property");
  const node = isProperty ? token.parent : token;
  const refers = isProperty || shapes.is(token, "name", 0) || shapes.is(token, "super", 0);
  return node && refers && !shapes.is(node, "label") ? [node] : [];
}

function callOf(node: Node, shapes: Shapes): Node | undefined {
  const callee = shapes.outer(node);
  return shapes.is(callee, "callee") ? (callee.parent ?? undefined) : undefined;
}

function argumentsOf(call: Node, shapes: Shapes): Argument[] | undefined {
  const list = shapes.part(call, "arguments");
  const items = !list ? [] : shapes.is(list, "argument", 0) ? [list] : childrenOf(list);
  if (items.some((item) => shapes.is(item, "spread", 0))) return undefined;
  return items.map((item) => ({
    text: item.text.replace(/\s+/g, " "),
    keyword: shapes.part(item, "keyword")?.text,
    name: (shapes.part(item, "property") ?? shapes.part(item, "name"))?.text,
    literal: shapes.is(item, "literal", 0),
  }));
}
