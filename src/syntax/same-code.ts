import type { Node } from "web-tree-sitter";
import { COMMENTS, directiveTest, VERBATIM } from "./trivia.js";

/** True when two pieces of code differ only in white space and in comments that no tool acts on. */
export function sameCode(one: Node, other: Node): boolean {
  if (one.hasError || other.hasError || one.text.includes("\ufffd")) return false;
  // Most edits fail this first, cheap test, and are spared the walk over both trees.
  return squeezed(one) === squeezed(other) && ancestry(one) === ancestry(other) && shape(one) === shape(other);
}

function squeezed(node: Node): string {
  const { text, startIndex } = node;
  let kept = "";
  let from = 0;
  for (const comment of node.descendantsOfType(COMMENTS)) {
    kept += text.slice(from, comment.startIndex - startIndex);
    from = comment.endIndex - startIndex;
  }
  return (kept + text.slice(from)).replace(/\s+/g, "");
}

function ancestry(node: Node): string {
  const types: string[] = [];
  for (let above = node.parent; above; above = above.parent) types.push(above.type);
  return types.join();
}

/** The tree in order, as text. A cursor walks it, since code can nest deeper than the call stack. */
function shape(node: Node): string {
  const parts: string[] = [];
  const isDirective = directiveTest(node);
  const cursor = node.walk();
  for (let depth = 0; ; ) {
    const type = cursor.nodeType;
    if (COMMENTS.includes(type)) {
      if (isDirective(cursor.currentNode)) parts.push(cursor.nodeText.trim());
    } else if (!VERBATIM.test(type) && cursor.gotoFirstChild()) {
      parts.push(`${depth++} ${type}`);
      continue;
    } else {
      parts.push(`${depth} ${type} ${cursor.nodeText}`);
    }
    while (depth > 0 && !cursor.gotoNextSibling()) {
      cursor.gotoParent();
      depth--;
    }
    if (depth === 0) break;
  }
  cursor.delete();
  return parts.join("\0");
}
