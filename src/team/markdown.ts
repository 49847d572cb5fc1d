export interface Line {
  text: string;
  /** From 1 to 6 for a heading. */
  level?: number;
}

const FENCE = /^\s*(`{3,}|~{3,})/;
const HEADING = /^ {0,3}(#{1,6})(?:\s|$)/;
const UNDERLINE = /^ {0,3}(?:=+|-{2,})$/;
const FRONT_MATTER = /^\s*---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;

/** The YAML between two `---` lines at the top, and the lines below it. */
export function parseMarkdown(saved: string): { frontMatter: string; lines: Line[] } {
  const text = saved.normalize().replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const [whole = "", frontMatter = ""] = FRONT_MATTER.exec(text) ?? [];
  return { frontMatter, lines: linesOf(text.slice(whole.length)) };
}

/** Without blank lines and comments, which would only cost the model time. */
function linesOf(body: string): Line[] {
  const lines: Line[] = [];
  let fence = "";
  let inComment = false;
  let above: Line | undefined;
  for (const saved of body.split("\n")) {
    const text = saved.trimEnd();
    const marks = FENCE.exec(text)?.[1];
    const previous = above;
    above = undefined;
    if (!fence && (inComment || text.trimStart().startsWith("<!--"))) {
      inComment = !text.includes("-->");
    } else if (fence || marks) {
      fence = !fence ? (marks ?? "") : marks?.startsWith(fence) ? "" : fence;
      if (text) lines.push({ text });
    } else if (previous && UNDERLINE.test(text)) {
      previous.level = text.includes("=") ? 1 : 2;
    } else if (text) {
      const line = { text, level: HEADING.exec(text)?.[1]?.length };
      lines.push(line);
      if (!line.level && !/^\s*(?:[-*+>]|\d+\.)\s/.test(text)) above = line;
    }
  }
  return lines;
}

/** Parts the lines under the headings that match, subsections included, from the rest. */
export function sectionsTitled(title: RegExp, lines: readonly Line[]): { inside: Line[]; outside: Line[] } {
  const [inside, outside]: [Line[], Line[]] = [[], []];
  let openLevel: number | undefined;
  for (const line of lines) {
    if (line.level && openLevel && line.level <= openLevel) openLevel = undefined;
    if (line.level && !openLevel && title.test(line.text)) openLevel = line.level;
    else (openLevel ? inside : outside).push(line);
  }
  return { inside, outside };
}

export function textOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}
