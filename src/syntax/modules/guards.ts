import type { Node } from "web-tree-sitter";
import { lineage, type Shapes } from "./shapes.js";
import type { Use } from "./types.js";

/** Whether the code around `node` expects it to fail, or does not run it. */
export function isGuarded(node: Node, shapes: Shapes, kind: Use["kind"]): boolean {
  for (const above of lineage(node)) {
    if (shapes.is(above, "guards") || (kind === "import" && shapes.is(above, "guards.imports"))) return true;
  }
  return false;
}

const FOR_FILE = /@ts-nocheck/;
const FOR_NEXT_LINE = /@ts-(?:expect-error|ignore)/;
const FOR_LINE = /(?:type|pyright): *ignore|pylint: *disable|noqa:.*F821/;

/** Whether a comment tells a checker that these lines are wrong on purpose. */
export function suppressionTest(text: string): (first: number, last: number) => boolean {
  if (FOR_FILE.test(text)) return () => true;
  const lines = text.split("\n");
  return (first, last) =>
    lines.slice(Math.max(0, first - 2), last).some((line) => FOR_NEXT_LINE.test(line)) ||
    lines.slice(first - 1, last).some((line) => FOR_LINE.test(line));
}
