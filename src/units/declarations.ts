import { namesInCode } from "../syntax/keywords.js";
import type { Definition } from "../syntax/outline.js";
import type { Group, Sources } from "./group.js";
import type { Row } from "./rows.js";
import { lengthOf, MAX_UNIT_LENGTH } from "./size.js";

/** A changed import or constant, with the rows of both its versions. */
interface Declaration {
  rows: Row[];
  names: Set<string>;
}

/**
 * A changed import or constant says little alone, and a unit of its own costs four more questions.
 * It joins a changed function that uses it. Beside any other it would look unused, so then it stays where it is.
 */
export function attachDeclarations(groups: Group[], rows: readonly Row[], sources: Sources): Group[] {
  const loose = groups.find(({ definition }) => !definition);
  if (!loose || lengthOf([...loose.anchors]) > MAX_UNIT_LENGTH) return groups;
  const hosts = new Map(groups.filter((group) => group !== loose).map((group) => [group, namesInCode(group.rows)]));
  for (const declaration of declarationsIn(loose, sources)) {
    const room = MAX_UNIT_LENGTH - lengthOf(declaration.rows);
    const host = sharingMost(hosts, declaration.names, (group) => lengthOf(group.rows) <= room);
    if (!host) continue;
    const shown = new Set([...host.rows, ...declaration.rows]);
    host.rows = rows.filter((row) => shown.has(row));
    host.guests = new Set([...(host.guests ?? []), ...declaration.rows]);
    for (const row of declaration.rows) if (loose.anchors.delete(row)) host.anchors.add(row);
    loose.rows = loose.rows.filter((row) => row.kind === "unchanged" || !shown.has(row));
  }
  return groups.filter(({ anchors }) => anchors.size > 0);
}

function declarationsIn({ rows, anchors }: Group, { before, after }: Sources): Declaration[] {
  const holderOf = (row: Row): Definition | undefined =>
    (row.kind === "removed" ? before : after).definitions.find(
      ({ kind, line, endLine }) => (kind === "import" || kind === "value") && line <= row.line && row.line <= endLine,
    );
  const declarations: Declaration[] = [];
  const taken = new Set<Row>();
  // New versions first, so that an old one can join the one that replaced it.
  for (const anchor of [...anchors].sort((a, b) => Number(a.kind === "removed") - Number(b.kind === "removed"))) {
    const holder = taken.has(anchor) ? undefined : holderOf(anchor);
    if (!holder) continue;
    const lineOf = (row: Row): number => (anchor.kind === "removed" ? row.oldLine : row.newLine);
    const own = rows.filter((row) => holder.line <= lineOf(row) && lineOf(row) <= holder.endLine);
    const names = holder.name ? new Set([holder.name]) : namesInCode(own.filter((row) => anchors.has(row)));
    const candidates = declarations.map((other): [Declaration, Set<string>] => [other, other.names]);
    const ownRows = new Set(own);
    const overlaps = (other: Declaration): boolean => other.rows.some((row) => ownRows.has(row));
    const successor =
      anchor.kind === "removed" ? (declarations.find(overlaps) ?? sharingMost(candidates, names)) : undefined;
    if (successor) successor.rows = [...new Set([...successor.rows, ...own])];
    else declarations.push({ rows: own, names });
    for (const row of own) taken.add(row);
  }
  return declarations;
}

function sharingMost<Item>(
  candidates: Iterable<[Item, ReadonlySet<string>]>,
  names: ReadonlySet<string>,
  isEligible: (item: Item) => boolean = () => true,
): Item | undefined {
  const wanted = [...names];
  let best: { item?: Item; shared: number } = { shared: 0 };
  for (const [item, theirs] of candidates) {
    const shared = wanted.filter((name) => theirs.has(name)).length;
    if (shared > best.shared && isEligible(item)) best = { item, shared };
  }
  return best.item;
}
