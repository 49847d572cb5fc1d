import type { Node } from "web-tree-sitter";
import { childrenOf, lineOf } from "./shapes.js";
import type { FunctionValue, Parameter, Usage } from "./types.js";
import { usageOf } from "./usage.js";
import type { Values } from "./values.js";

/** The function as its callers see it: without `this`, `self` or `cls`. */
export function functionAt(node: Node, { shapes, declarations }: Values): FunctionValue {
  const [list = node, body = node] = [shapes.part(node, "parameters"), shapes.part(node, "body")];
  const parameters: Parameter[] = [];
  let [byPosition, takesMorePositions, takesMoreKeywords] = [true, false, false];
  let awaitsReceiver = declarations.scopes.around(node, node).kind === "class" && !shapes.is(node, "unbound");
  for (const item of shapes.part(node, "parameter") ? [list] : childrenOf(list)) {
    const pattern = shapes.part(item, "pattern") ?? item;
    const is = (name: string): boolean => shapes.is(item, name, 0) || shapes.is(pattern, name, 0);
    if (is("rest")) [byPosition, takesMorePositions] = [false, true];
    else if (is("rest.keywords")) takesMoreKeywords = true;
    else if (is("keywords.follow")) byPosition = false;
    else if (is("positions.end")) for (const earlier of parameters) earlier.byKeyword = false;
    else if (!is("unpassed") && !awaitsReceiver) {
      const name = pattern.text.replace(/\s+/g, " ");
      const usage = (): Usage => usageOf(pattern, shapes.part(item, "type"), body, shapes);
      parameters.push({ name, optional: is("optional"), byPosition, byKeyword: true, usage });
    }
    awaitsReceiver = false;
  }
  const lines = { line: lineOf(node), endLine: list.endPosition.row + 1 };
  return { kind: "function", ...lines, parameters, takesMorePositions, takesMoreKeywords, body: body.text };
}
