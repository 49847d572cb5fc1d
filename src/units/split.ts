import type { Unit, UnitLine } from "../domain/unit.js";
import type { Group } from "./group.js";
import type { Row } from "./rows.js";
import { lengthOf, MAX_UNIT_LENGTH } from "./size.js";

const ROWS_AROUND_IN_FUNCTION = 12;
const ROWS_AROUND_ELSEWHERE = 3;

/** A group as one or more parts that fit a unit. Every anchor is in exactly one part. */
export function splitGroup({ definition, rows, anchors, guests }: Group): Pick<Unit, "lines" | "continues">[] {
  if (definition && lengthOf(rows) <= MAX_UNIT_LENGTH) return [{ lines: markGaps(rows, guests), continues: false }];
  const nearby = rowsNear(rows, anchors, definition ? ROWS_AROUND_IN_FUNCTION : ROWS_AROUND_ELSEWHERE);
  const head = definition && rows.find((row) => row.newLine === definition.headLine);
  return pack(blocksOf(nearby).flatMap(halveToFit))
    .filter((part) => part.some((row) => anchors.has(row)))
    .map((part) => ({
      lines: markGaps(head && startsBelow(part, head) ? [{ ...head, kind: "unchanged" }, ...part] : part),
      continues: part.at(-1) !== rows.at(-1),
    }));
}

function startsBelow(part: readonly Row[], head: Row): boolean {
  return part.every((row) => row.newLine === 0 || row.newLine > head.newLine);
}

/** Distance is counted in lines of the file, so nothing comes in from the far side of a gap. */
function rowsNear(rows: readonly Row[], anchors: ReadonlySet<Row>, distance: number): Row[] {
  const near = new Set<Row>();
  for (const ordered of [rows, rows.toReversed()]) {
    let left = -1;
    let previousLine = 0;
    for (const row of ordered) {
      const step = row.newLine && previousLine ? Math.abs(row.newLine - previousLine) : 1;
      left = anchors.has(row) ? distance : left - step;
      previousLine = row.newLine;
      if (left >= 0) near.add(row);
    }
  }
  return rows.filter((row) => near.has(row));
}

/** A run of changed rows stays together, and each unchanged row stands alone. */
function blocksOf(rows: readonly Row[]): Row[][] {
  const blocks: Row[][] = [];
  for (const row of rows) {
    const block = blocks.at(-1);
    if (block && row.kind !== "unchanged" && block[0]?.kind !== "unchanged") block.push(row);
    else blocks.push([row]);
  }
  return blocks;
}

/** Halves the old and the new lines together. A part with only the old ones would read as a deletion. */
function halveToFit(block: Row[]): Row[][] {
  if (lengthOf(block) <= MAX_UNIT_LENGTH) return [block];
  const sides = [block.filter((row) => row.kind === "removed"), block.filter((row) => row.kind === "added")];
  const middle = (side: Row[]): number => Math.ceil(side.length / 2);
  const halves = [
    sides.flatMap((side) => side.slice(0, middle(side))),
    sides.flatMap((side) => side.slice(middle(side))),
  ];
  return halves.flatMap(halveToFit);
}

function pack(blocks: readonly Row[][]): Row[][] {
  const parts: Row[][] = [];
  let room = 0;
  for (const block of blocks) {
    const length = lengthOf(block);
    if (length > room) {
      parts.push([]);
      room = MAX_UNIT_LENGTH;
    }
    parts.at(-1)?.push(...block);
    room -= length;
  }
  return parts;
}

function markGaps(rows: readonly Row[], guests?: ReadonlySet<Row>): UnitLine[] {
  let previous: Row | undefined;
  let lastNewLine = 0;
  return rows.map((row) => {
    const { kind, text, line, oldLine, newLine } = row;
    const skipsNew = newLine > 0 && lastNewLine > 0 && newLine > lastNewLine + 1;
    const skipsOld = kind === "removed" && !!previous?.oldLine && oldLine > previous.oldLine + 1;
    previous = row;
    lastNewLine = newLine || (skipsOld ? 0 : lastNewLine);
    return { kind, text, line, afterGap: skipsNew || skipsOld, ...(guests?.has(row) && { outsideSymbol: true }) };
  });
}
