import { splitLines } from "../domain/text.js";
import type { ChangedFile, DiffLine } from "../domain/unit.js";

/** A line of the diff of a whole file. A side that lacks the line has the number 0. */
export interface Row extends DiffLine {
  oldLine: number;
  newLine: number;
}

const CONFLICT_MARKER = /^(?:[<>|]{7}(?: |$)|={7}$)/;

/** Every line of both versions, in the order of a unified diff. */
export function alignRows({ diff, before, after }: ChangedFile, resolvesMerge: boolean): Row[] {
  const [oldText, newText] = [splitLines(before), splitLines(after)];
  const [removed, added] = [new Set(diff.removed), new Set(diff.added)];
  const rows: Row[] = [];
  for (let oldLine = 1, newLine = 1; oldLine <= oldText.length || newLine <= newText.length; ) {
    const [was, is] = [oldText[oldLine - 1], newText[newLine - 1]];
    // Git also reports a line that only gained or lost a BOM or the final newline.
    // Bytes that are not UTF-8 all read alike, so there git knows better.
    const sameText = was === is && !is?.includes("\ufffd") && removed.has(oldLine) && added.has(newLine);
    if (removed.has(oldLine) && !sameText) {
      const text = was ?? "";
      if (!(resolvesMerge && CONFLICT_MARKER.test(text)))
        rows.push({ kind: "removed", text, line: oldLine, oldLine, newLine: 0 });
      oldLine++;
    } else if (added.has(newLine) && !sameText) {
      rows.push({ kind: "added", text: is ?? "", line: newLine, oldLine: 0, newLine: newLine++ });
    } else {
      if (was?.trim() !== is?.trim())
        throw new Error(`The diff of ${diff.path} does not fit its text at line ${newLine}.`);
      rows.push({ kind: "unchanged", text: is ?? "", line: newLine, oldLine: oldLine++, newLine: newLine++ });
    }
  }
  return rows;
}
