import { keepToTime } from "../domain/pace.js";
import { type ChangedFile, changedLines, type NotReviewed, regionOfDiff, type Unit } from "../domain/unit.js";
import type { Language } from "../syntax/languages.js";
import { Source } from "../syntax/source.js";
import { attachDeclarations } from "./declarations.js";
import { type Group, groupByFunction, type Sources, wholeFile } from "./group.js";
import { alignRows, type Row } from "./rows.js";
import { MAX_LINE_LENGTH } from "./size.js";
import { splitGroup } from "./split.js";

export interface FileUnits {
  units: Unit[];
  notReviewed: NotReviewed[];
  skipReason?: string;
}

const isTooLong = (row: Row): boolean => row.kind === "added" && row.text.length > MAX_LINE_LENGTH;

export async function unitsOfFile(
  file: ChangedFile,
  language: Language | undefined,
  resolvesMerge: boolean,
  signal: AbortSignal,
): Promise<FileUnits> {
  const rows = alignRows(file, resolvesMerge);
  const changed = changedLines(rows);
  if (changed.length === 0) return { units: [], notReviewed: [], skipReason: "no changed lines" };
  // Minified code takes seconds to parse, and none of it could be shown.
  if (changed.some(isTooLong) && changed.every(({ text }) => text.length > MAX_LINE_LENGTH))
    return toUnits(file, rows, []);
  if (!language) return toUnits(file, rows, [wholeFile(rows)]);
  let before: Source | undefined;
  let after: Source | undefined;
  try {
    before = await Source.parse(language, file.before, signal);
    after = await Source.parse(language, file.after, signal);
    return await unitsBySyntax(file, rows, { before, after }, signal);
  } finally {
    before?.dispose();
    after?.dispose();
  }
}

async function unitsBySyntax(
  file: ChangedFile,
  rows: Row[],
  sources: Sources,
  signal: AbortSignal,
): Promise<FileUnits> {
  const { before, after } = sources;
  const reason = after.pastLimit ?? before.pastLimit;
  if (reason) return { units: [], notReviewed: [{ ...regionOfDiff(file.diff), reason }] };
  await keepToTime(signal);
  if (after.sameAs(before)) return { units: [], notReviewed: [], skipReason: "only layout or comments changed" };
  await keepToTime(signal);
  const groups = attachDeclarations(await groupByFunction(rows, sources, signal), rows, sources);
  await keepToTime(signal);
  // The trees differ, so something must be read even if each part looked harmless alone.
  return toUnits(file, rows, groups.length > 0 ? groups : [wholeFile(rows)]);
}

function toUnits(file: ChangedFile, rows: readonly Row[], groups: readonly Group[]): FileUnits {
  const units = groups.flatMap((group) => {
    const readable = new Set([...group.anchors].filter((row) => !isTooLong(row)));
    if (readable.size === 0) return [];
    const symbol = group.definition?.symbol ?? "";
    return splitGroup({ ...group, anchors: readable }).map((part) => ({ file, symbol, ...part }));
  });
  const reason = `the line is longer than ${MAX_LINE_LENGTH} characters`;
  const notReviewed = rows.filter(isTooLong).map(({ line }) => ({ path: file.diff.path, line, endLine: line, reason }));
  return { units, notReviewed };
}
