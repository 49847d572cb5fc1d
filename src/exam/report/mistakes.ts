import type { Change } from "../../domain/change.js";
import { alignRows, type Row } from "../../units/rows.js";
import type { ExamCase } from "../cases/case.js";
import type { Mistake } from "../result.js";
import { html, type Markup } from "./markup.js";

const ROWS_AROUND = 8;

/** A miss or a false alarm beside the part of the diff that it is about. */
export async function renderMistake(mistake: Mistake, cases: readonly ExamCase[]): Promise<Markup> {
  const change = await cases.find(({ id }) => id === mistake.case)?.open();
  const rows = change ? await rowsOf(change, mistake.path) : [];
  const isMarked = (row: Row): boolean => {
    const line = mistake.side === "old" ? row.oldLine : row.newLine;
    return line >= mistake.line && line <= mistake.endLine;
  };
  const shown = rows.slice(
    Math.max(0, rows.findIndex(isMarked) - ROWS_AROUND),
    rows.findLastIndex(isMarked) + ROWS_AROUND + 1,
  );
  const signs = { added: "+", removed: "-", unchanged: " " };
  const lines = shown.map(
    (row) =>
      html`<div class="${row.kind}${isMarked(row) ? " marked" : ""}"><i>${row.line}</i>${signs[row.kind]} ${row.text}</div>`,
  );
  return html`<article><div><h4>${mistake.case}</h4><p><code>${mistake.path}:${mistake.line}</code></p>
    <p>${mistake.text}</p><p><small>${mistake.cause}</small></p></div><pre>${lines}</pre></article>`;
}

async function rowsOf(change: Change, path: string): Promise<Row[]> {
  const diff = change.files.find((file) => file.path === path);
  const after = (await change.after.read([path])).get(path) ?? "";
  const unchanged = { path, oldPath: path, status: "modified" as const, added: [], removed: [] };
  if (!diff || diff.opaque) return alignRows({ diff: unchanged, language: null, before: after, after }, false);
  const before = diff.status === "added" ? "" : ((await change.before.read([diff.oldPath])).get(diff.oldPath) ?? "");
  return alignRows({ diff, language: null, before, after }, change.resolvesMerge);
}
