import { keepToTime } from "../domain/pace.js";
import type { Definition } from "../syntax/outline.js";
import type { Source } from "../syntax/source.js";
import type { Row } from "./rows.js";
import { pairSpans, type Span, spanOfRows, spansOf } from "./spans.js";

/** The changed rows of one function, or of the rest of the file. */
export interface Group {
  definition?: Definition;
  /** All that may be shown: this group's changed rows and the unchanged ones around them. */
  rows: Row[];
  /** The changed rows that need a review. The others are comments and blank lines. */
  anchors: Set<Row>;
  /** Rows from outside the function that are read with it. */
  guests?: Set<Row>;
}

export interface Sources {
  before: Source;
  after: Source;
}

export function wholeFile(rows: Row[]): Group {
  return { rows, anchors: new Set(rows.filter((row) => row.kind !== "unchanged")) };
}

/** Every changed row falls in one group. A group is left out if it changes nothing but layout. */
export async function groupByFunction(rows: Row[], sources: Sources, signal: AbortSignal): Promise<Group[]> {
  const before = spansOf(rows, sources.before.definitions, "old");
  const after = spansOf(rows, sources.after.definitions, "new");
  pairSpans(before, after);
  const [oldOwners, newOwners] = [spanOfRows(before, rows.length), spanOfRows(after, rows.length)];
  const changed = new Map<Span | undefined, number[]>();
  rows.forEach(({ kind }, index) => {
    if (kind === "unchanged") return;
    const old = kind === "removed" ? oldOwners[index] : undefined;
    const owner = old ? (old.twin ?? old) : newOwners[index];
    changed.get(owner)?.push(index) ?? changed.set(owner, [index]);
  });

  const isTrivia = triviaTest(rows, sources);
  const groups: Group[] = [];
  for (const [span, indexes] of changed) {
    await keepToTime(signal);
    if (span && onlyReformatted(span, indexes, sources)) continue;
    const { first, last } = span ?? { first: 0, last: rows.length - 1 };
    const shown = new Set(indexes);
    for (let index = first; index <= last; index++) {
      const inAnotherFunction = !span && newOwners[index] !== undefined;
      if (rows[index]?.kind === "unchanged" && !inAnotherFunction) shown.add(index);
    }
    const groupRows = [...shown].sort((a, b) => a - b).flatMap((index) => rows[index] ?? []);
    const anchors = new Set(groupRows.filter((row) => row.kind !== "unchanged" && !isTrivia(row)));
    if (anchors.size > 0) groups.push({ definition: span?.definition, rows: groupRows, anchors });
  }
  return groups;
}

/** A function that moved is reviewed, since order can matter. */
function onlyReformatted(span: Span, changedRows: readonly number[], { before, after }: Sources): boolean {
  const { twin } = span;
  if (!twin || twin.first > span.last + 1 || span.first > twin.last + 1) return false;
  const ownRows = changedRows.every(
    (index) => index >= Math.min(span.first, twin.first) && index <= Math.max(span.last, twin.last),
  );
  return ownRows && after.sameDefinition(span.definition, before, twin.definition);
}

function triviaTest(rows: readonly Row[], { before, after }: Sources): (row: Row) => boolean {
  // A new `/*` and `*/` look like trivia, yet switch off the unchanged code between them.
  const flipped = (row: Row): boolean => before.isComment(row.oldLine) !== after.isComment(row.newLine);
  if (rows.some((row) => row.kind === "unchanged" && flipped(row))) return () => false;
  return (row) => (row.kind === "removed" ? before : after).isTrivia(row.line);
}
