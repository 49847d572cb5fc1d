import type { Node } from "web-tree-sitter";
import { keepToTime } from "../../domain/pace.js";
import { splitLines } from "../../domain/text.js";
import { languageOf } from "../languages.js";
import { parseWithinLimits } from "../parse.js";
import { lineage } from "./shapes.js";

export type Zone = "body" | "parameters" | "outside";

/**
 * The zones that these lines start in: inside a function's body, inside its parameters, or outside any function.
 * It runs no query, so an edit that cannot affect a caller is told apart before any is compiled.
 */
export async function zonesOf(path: string, text: string, lines: readonly number[]): Promise<Set<Zone>> {
  const language = languageOf(path);
  const tree = language && lines.length > 0 ? await parseWithinLimits(language, text) : undefined;
  const zones = new Set<Zone>();
  if (!tree) return zones;
  const texts = splitLines(text);
  for (const line of lines) {
    await keepToTime();
    const [row, column] = [line - 1, texts[line - 1]?.search(/\S/) ?? -1];
    const node = column < 0 ? null : tree.rootNode.descendantForPosition({ row, column });
    if (node && !node.isExtra) zones.add(zoneOf(node));
  }
  tree.delete();
  return zones;
}

/** The outermost function decides, since what it holds is out of other code's reach. */
function zoneOf(node: Node): Zone {
  const path = [...lineage(node)].reverse();
  for (const [depth, above] of path.entries()) {
    const [parameters, below] = [above.childForFieldName("parameters"), path[depth + 1]];
    if (!parameters || !below) continue;
    if (below.id === parameters.id) return "parameters";
    return below.id === above.childForFieldName("body")?.id ? "body" : "outside";
  }
  return "outside";
}
