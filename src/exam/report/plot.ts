import type { Figures } from "../figures.js";
import { share } from "../statistics.js";
import { html, type Markup } from "./markup.js";
import { formatRate, percent } from "./tables.js";

export interface Point {
  name: string;
  figures: Figures;
}

const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#8c6d31", "#777777"];
const [LEFT, TOP, WIDTH, HEIGHT] = [56, 14, 400, 280];
const ADVICE_LIMIT = 0.1;

/** Recall against false alarms, with both intervals. The best place is the top left corner. */
export function plot(title: string, all: readonly Point[]): Markup {
  const points = all.filter(({ figures }) => figures.recall.of > 0 && figures.cleanRemarked.of > 0);
  if (points.length === 0) return html``;
  const widest = Math.max(...points.map(({ figures }) => figures.cleanRemarked.high));
  const range = [0.2, 0.4, 1].find((limit) => widest <= limit) ?? 1;
  const x = (value: number): number => LEFT + (value / range) * WIDTH;
  const y = (value: number): number => TOP + (1 - value) * HEIGHT;
  const grid = [0, 0.25, 0.5, 0.75, 1].map(
    (step) => html`<path class="grid" d="M${LEFT} ${y(step)}h${WIDTH}M${x(step * range)} ${TOP}v${HEIGHT}"/>
      <text x="${LEFT - 10}" y="${y(step) + 4}" text-anchor="end">${percent(step)}</text>
      <text x="${x(step * range)}" y="${TOP + HEIGHT + 22}" text-anchor="middle">${percent(step * range)}</text>`,
  );
  const colourOf = (index: number): string => COLOURS[index % COLOURS.length] ?? "";
  const marks = points.map(({ name, figures: { recall, cleanRemarked: alarms } }, index) => {
    const [across, up] = [x(share(alarms)), y(share(recall))];
    // Points often coincide, so each is a ring of its own size.
    const twins = points
      .slice(0, index)
      .filter(({ figures }) => x(share(figures.cleanRemarked)) === across && y(share(figures.recall)) === up);
    return html`<g stroke="${colourOf(index)}"><title>${name}</title>
      <path opacity=".5" d="M${x(alarms.low)} ${up}H${x(alarms.high)}M${across} ${y(recall.low)}V${y(recall.high)}"/>
      <circle cx="${across}" cy="${up}" r="${4 + 3 * twins.length}" stroke-width="2" fill="${twins.length > 0 ? "none" : colourOf(index)}"/></g>`;
  });
  const legend = points.map(
    ({ name, figures }, index) => html`<li><span style="color:${colourOf(index)}">●</span> <b>${name}</b><br>
      <small>found ${formatRate(figures.recall)}, false alarms ${formatRate(figures.cleanRemarked)}</small></li>`,
  );
  return html`<h3>${title}</h3><figure>
    <svg viewBox="0 0 480 340" role="img" aria-label="${title}: faults found against false alarms">
      <rect class="allowed" x="${LEFT}" y="${TOP}" width="${x(ADVICE_LIMIT) - LEFT}" height="${HEIGHT}"/>${grid}${marks}
      <text x="${LEFT + WIDTH / 2}" y="335" text-anchor="middle">clean changes with a remark (shaded: the limit for advice)</text>
      <text transform="translate(12 ${TOP + HEIGHT / 2}) rotate(-90)" text-anchor="middle">faults found</text>
    </svg><ul>${legend}</ul></figure>`;
}
