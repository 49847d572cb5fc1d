import { namesInCode } from "../../syntax/keywords.js";
import { languageOf } from "../../syntax/languages.js";
import type { Definition } from "../../syntax/outline.js";
import { Source } from "../../syntax/source.js";

/** A definition that can be shown beside a unit. */
export interface Entry extends Pick<Definition, "kind" | "name" | "line" | "endLine" | "headLine"> {
  path: string;
  /** All of it or, if that is long, its first line. */
  excerpt: string;
  whole: boolean;
  words: ReadonlySet<string>;
  /** The function that it is local to. */
  scope?: Pick<Definition, "line" | "endLine">;
}

const MAX_EXCERPT_LENGTH = 500;

export async function entriesOf(path: string, text: string): Promise<Entry[]> {
  const language = languageOf(path, text);
  if (!language) return [];
  const source = await Source.parse(language, text);
  source.dispose();
  const isLocal = ({ parent }: Definition): boolean =>
    parent?.kind === "function" && parent.parent?.kind === "function";
  return source.definitions
    .filter((definition) => !isLocal(definition))
    .map(({ kind, name, line, endLine, headLine, parent }) => {
      const all = withoutMargin(source.lines.slice(line - 1, endLine));
      const whole = all.length <= MAX_EXCERPT_LENGTH;
      const excerpt = whole ? all : `${source.lines[headLine - 1]?.trim()} ...`;
      const words = namesInCode([{ text: kind === "import" ? all : excerpt }]);
      const scope = parent?.kind === "function" ? parent : undefined;
      return { path, kind, name, line, endLine, headLine, excerpt, whole, words, scope };
    });
}

function withoutMargin(lines: readonly string[]): string {
  const margin = /^\s*/.exec(lines[0] ?? "")?.[0] ?? "";
  return lines.map((text) => (text.startsWith(margin) ? text.slice(margin.length) : text)).join("\n");
}
