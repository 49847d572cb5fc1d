import type { Side } from "../domain/change.js";
import type { Definition } from "../syntax/outline.js";
import type { Row } from "./rows.js";
import { lengthOf, MAX_UNIT_LENGTH } from "./size.js";

/** A function of one version, as a range of rows. */
export interface Span {
  definition: Definition;
  first: number;
  last: number;
  /** The same function in the other version. */
  twin?: Span;
}

/**
 * What becomes a unit: the outermost functions, those inside any that is too long for one unit,
 * and a small class that was added or removed whole.
 */
export function spansOf(rows: readonly Row[], definitions: readonly Definition[], side: Side): Span[] {
  const rowOfLine: number[] = [];
  const lengthAbove = [0];
  rows.forEach((row, index) => {
    lengthAbove.push((lengthAbove[index] ?? 0) + lengthOf([row]));
    rowOfLine[side === "old" ? row.oldLine : row.newLine] = index;
  });
  const spans: Span[] = [];
  let coveredTo = -1;
  for (const definition of definitions) {
    const [first, last] = [rowOfLine[definition.line], rowOfLine[definition.endLine]];
    if (first === undefined || last === undefined || last <= coveredTo) continue;
    const fits = (lengthAbove[last + 1] ?? 0) - (lengthAbove[first] ?? 0) <= MAX_UNIT_LENGTH;
    const isLikeFirst = ({ kind }: Row): boolean => kind === rows[first]?.kind && kind !== "unchanged";
    const isNewOrGone = definition.kind === "container" && fits && rows.slice(first, last + 1).every(isLikeFirst);
    if (definition.kind !== "function" && !isNewOrGone) continue;
    spans.push({ definition, first, last });
    if (fits) coveredTo = last;
  }
  return spans;
}

/** By name where that is unique; overloaded, renamed and anonymous functions by where the diff puts them. */
export function pairSpans(before: readonly Span[], after: readonly Span[]): void {
  const [oldNames, newNames] = [byUniqueSymbol(before), byUniqueSymbol(after)];
  for (const [symbol, span] of newNames) link(span, oldNames.get(symbol));
  for (const reach of [0, 1]) {
    // Both lists are in the order of the file, so what ends above one span ends above all later ones.
    const free = before.filter((span) => !span.twin).reverse();
    for (const span of after.filter(({ twin }) => !twin)) {
      while ((free.at(-1)?.last ?? Infinity) + reach < span.first) free.pop();
      if ((free.at(-1)?.first ?? Infinity) <= span.last) link(span, free.pop());
    }
  }
}

function byUniqueSymbol(spans: readonly Span[]): Map<string, Span | undefined> {
  const found = new Map<string, Span | undefined>();
  for (const span of spans) found.set(span.definition.symbol, found.has(span.definition.symbol) ? undefined : span);
  return found;
}

function link(one: Span | undefined, other: Span | undefined): void {
  if (!one || !other) return;
  one.twin = other;
  other.twin = one;
}

/** For each row, the innermost span around it. */
export function spanOfRows(spans: readonly Span[], rowCount: number): (Span | undefined)[] {
  const owners = new Array<Span | undefined>(rowCount);
  for (const span of spans) owners.fill(span, span.first, span.last + 1);
  return owners;
}
