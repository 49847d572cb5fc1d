// Draws text with chalk's colour codes as an SVG of a terminal.
import { stripVTControlCharacters } from "node:util";

const [COLUMNS, CELL, ROW, MARGIN] = [104, 8.4, 20, 20];
const FONT = 'font-family="ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="14"';
const STYLES = {
  1: { "font-weight": "bold" },
  2: { "fill-opacity": 0.65 },
  22: { "font-weight": undefined, "fill-opacity": undefined },
  31: { fill: "#ff7b72" },
  32: { fill: "#7ee787" },
  33: { fill: "#e3b341" },
  36: { fill: "#79c0ff" },
  39: { fill: undefined },
};

const escaped = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Each word with its cell and style. A long line wraps between words. */
function wordsIn(output) {
  const words = [];
  let [row, column, style] = [0, 0, {}];
  // biome-ignore lint/suspicious/noControlCharactersInRegex: that is how a colour code begins
  for (const [piece, code] of output.matchAll(/\u001b\[(\d+)m|\n| +|[^ \n\u001b]+/g)) {
    if (code) style = { ...style, ...STYLES[code] };
    else if (piece === "\n") [row, column] = [row + 1, 0];
    else {
      if (column + piece.length > COLUMNS && piece.trim()) [row, column] = [row + 1, 2];
      if (piece.trim()) words.push({ row, column, style, text: piece });
      column += piece.length;
    }
  }
  return words;
}

export function terminalPicture(output) {
  const words = wordsIn(output);
  const rows = Array.from({ length: words.at(-1).row + 1 }, (_, row) => words.filter((word) => word.row === row));
  const span = ({ column, style, text }) => {
    const attributes = Object.entries({ x: (MARGIN + column * CELL).toFixed(1), ...style }).filter(
      ([, value]) => value,
    );
    return `<tspan ${attributes.map(([name, value]) => `${name}="${value}"`).join(" ")}>${escaped(text)}</tspan>`;
  };
  const lines = rows.map((row, index) => `<text y="${MARGIN + 14 + index * ROW}">${row.map(span).join(" ")}</text>`);
  const [width, height] = [Math.ceil(2 * MARGIN + COLUMNS * CELL), 2 * MARGIN + rows.length * ROW];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>A report from review</title>
<desc>${escaped(stripVTControlCharacters(output))}</desc>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
<g fill="#e6edf3" ${FONT}>
${lines.join("\n")}
</g>
</svg>
`;
}
