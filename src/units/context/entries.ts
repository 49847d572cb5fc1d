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
    .map(({ kind, name, line, endLine, headLine }) => {
      const all = source.lines.slice(line - 1, endLine).join("\n");
      const whole = all.length <= MAX_EXCERPT_LENGTH;
      const excerpt = whole ? all : `${source.lines[headLine - 1]} ...`;
      const words = namesInCode([{ text: kind === "import" ? all : excerpt }]);
      return { path, kind, name, line, endLine, headLine, excerpt, whole, words };
    });
}
