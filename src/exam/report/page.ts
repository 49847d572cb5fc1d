import { CHECKS } from "../../checks/registry.js";
import { isQuestion } from "../../domain/check.js";
import type { ExamCase } from "../cases/case.js";
import type { ModelResult, Split } from "../result.js";
import type { ExamRun } from "../run.js";
import { html, type Markup } from "./markup.js";
import { renderMistake } from "./mistakes.js";
import { type Point, plot } from "./plot.js";
import { bakeOffTables, casesLine, HOOK_ROW, type Table, tablesOf } from "./tables.js";

const STYLE = html`
  :root { color-scheme: light dark; --line: #8884; }
  body { font: 15px/1.45 system-ui, sans-serif; max-width: 1100px; margin: 2rem auto; padding: 0 1rem; }
  h2 { border-bottom: 1px solid var(--line); margin-top: 2.5rem; }
  h4, article p { margin: 0 0 .4rem; overflow-wrap: anywhere; }
  small { opacity: .75; }
  table { border-collapse: collapse; display: block; overflow-x: auto; font-variant-numeric: tabular-nums; }
  th, td { text-align: left; padding: .2rem 1.4rem .2rem 0; border-bottom: 1px solid var(--line); white-space: nowrap; }
  figure { display: flex; flex-wrap: wrap; gap: 1rem; margin: 0; align-items: center; }
  figure ul { list-style: none; padding: 0; }
  svg { width: 560px; max-width: 100%; font-size: 11px; }
  svg text { fill: currentColor; }
  .grid { stroke: var(--line); }
  .allowed { fill: #0a71; }
  summary { font-size: 1.17em; font-weight: bold; margin: 1em 0; cursor: pointer; }
  article { display: grid; grid-template-columns: 1fr 2.4fr; gap: 1rem; padding: 1rem 0; border-top: 1px solid var(--line); }
  @media (max-width: 700px) { article { grid-template-columns: 1fr; } }
  pre { margin: 0; overflow-x: auto; font-size: 12px; tab-size: 4; }
  pre div { border-left: 3px solid transparent; min-width: max-content; }
  pre i { display: inline-block; width: 5ch; margin-right: 1ch; text-align: right; opacity: .5; font-style: normal; }
  .added { background: #0a72; }
  .removed { background: #e432; }
  pre .marked { border-color: #d55e00; font-weight: bold; }
`;

/** One page that needs nothing else: no script, and no request for anything. */
export async function examToHtml({ result, cases }: ExamRun): Promise<string> {
  const sections: Markup[] = [];
  for (const model of result.models) sections.push(await modelSection(model, cases));
  const contenders = (kind: keyof Split): Point[] =>
    result.models.flatMap(({ model, hook }) => pointOf(model.name, hook, kind));
  const bakeOff = bakeOffTables(result).map(
    (table) =>
      html`<h2>All models</h2>${plot("Written cases", contenders("written"))}${plot("Real commits", contenders("commits"))}${renderTable(table)}`,
  );
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>review exam</title><style>${STYLE}</style></head>
<body><h1>review exam</h1>
<p>Each check is shown alone, as if it were trusted. “${HOOK_ROW}” is all of them with the standing they earned.
Ranges and bars are 95% Wilson intervals.</p>
${bakeOff}${sections}</body></html>
`.text;
}

const LEAD_IDS = new Set(CHECKS.filter((check) => !isQuestion(check)).map(({ id }) => id));

function pointOf(name: string, split: Split, kind: keyof Split): Point[] {
  const figures = split[kind];
  return figures ? [{ name, figures }] : [];
}

async function modelSection(result: ModelResult, cases: readonly ExamCase[]): Promise<Markup> {
  const points = (kind: keyof Split): Point[] => [
    ...pointOf(HOOK_ROW, result.hook, kind),
    // Dozens of quiet leads would bury each other in one corner. The tables have them all.
    ...result.checks
      .filter((check) => !LEAD_IDS.has(check.id) || check[kind]?.cleanRemarked.count)
      .flatMap((check) => pointOf(check.id, check, kind)),
  ];
  const lists: Markup[] = [];
  for (const [kind, title] of [
    ["false alarm", "False alarms, by any check alone"],
    ["miss", "Faults that the hook misses"],
  ]) {
    const rendered: Markup[] = [];
    for (const mistake of result.mistakes)
      if (mistake.kind === kind) rendered.push(await renderMistake(mistake, cases));
    lists.push(html`<details open><summary>${title ?? ""}: ${rendered.length}</summary>${rendered}</details>`);
  }
  return html`<h2>${result.model.name}</h2><p>${casesLine(result)}.</p>
    ${plot("Written cases", points("written"))}${plot("Real commits", points("commits"))}
    ${plot("Stage by stage", result.stages?.map((figures) => ({ name: figures.name, figures })) ?? [])}
    ${tablesOf(result).map(renderTable)}${lists}`;
}

function renderTable({ title, head, rows, notes }: Table): Markup {
  const body = rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  return html`<h3>${title}</h3><table><tr>${head.map((cell) => html`<th>${cell}</th>`)}</tr>${body}</table>
    <p>${notes.map((note) => html`<small>${note}</small><br>`)}</p>`;
}
