import { wordsIn } from "../domain/words.js";
import type { Definition } from "../syntax/outline.js";
import type { Group, Sources } from "./group.js";
import type { Row } from "./rows.js";
import { lengthOf, MAX_UNIT_LENGTH } from "./size.js";

/**
 * Changed imports and constants say little alone, and a unit of their own costs four more questions.
 * If nothing else changed outside the functions, they join the function that has most to do with them.
 */
export function attachDeclarations(groups: Group[], rows: readonly Row[], sources: Sources): Group[] {
  const loose = groups.find(({ definition }) => !definition);
  const declarations = loose && declarationRows(loose, sources);
  if (!loose || !declarations) return groups;
  const words = wordsOf([...loose.anchors]);
  const [host] = groups
    .filter((group) => group !== loose && lengthOf([...group.rows, ...declarations]) <= MAX_UNIT_LENGTH)
    .map((group) => ({ group, shared: [...wordsOf(group.rows)].filter((word) => words.has(word)).length }))
    .sort((a, b) => b.shared - a.shared);
  if (!host) return groups;
  const shown = new Set([...host.group.rows, ...declarations]);
  const joined: Group = {
    definition: host.group.definition,
    rows: rows.filter((row) => shown.has(row)),
    anchors: new Set([...host.group.anchors, ...loose.anchors]),
    guests: new Set(declarations),
  };
  return groups.filter((group) => group !== loose).map((group) => (group === host.group ? joined : group));
}

/** The whole declarations that hold the group's anchors, or undefined if some anchor is in none. */
function declarationRows({ rows, anchors }: Group, { before, after }: Sources): Row[] | undefined {
  if (lengthOf([...anchors]) > MAX_UNIT_LENGTH) return undefined;
  const holderOf = (row: Row): Definition | undefined =>
    (row.kind === "removed" ? before : after).definitions.find(
      ({ kind, line, endLine }) => (kind === "import" || kind === "value") && line <= row.line && row.line <= endLine,
    );
  const holders = new Set([...anchors].map(holderOf));
  return holders.has(undefined) ? undefined : rows.filter((row) => holders.has(holderOf(row)));
}

function wordsOf(rows: readonly Row[]): Set<string> {
  return wordsIn(rows.map(({ text }) => text).join("\n"));
}
