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
  rows.forEach((row, index) => {
    rowOfLine[side === "old" ? row.oldLine : row.newLine] = index;
  });
  const spans: Span[] = [];
  let coveredTo = -1;
  for (const definition of definitions) {
    const [first, last] = [rowOfLine[definition.line], rowOfLine[definition.endLine]];
    if (first === undefined || last === undefined || last <= coveredTo) continue;
    const own = rows.slice(first, last + 1);
    const fits = lengthOf(own) <= MAX_UNIT_LENGTH;
    const isNewOrGone =
      definition.kind === "container" && fits && own.every(({ kind }) => kind === own[0]?.kind && kind !== "unchanged");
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
    const free = before.filter((span) => !span.twin);
    for (const span of after.filter(({ twin }) => !twin)) {
      const meets = (old: Span): boolean => !old.twin && old.first <= span.last && span.first <= old.last + reach;
      link(span, free.find(meets));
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
