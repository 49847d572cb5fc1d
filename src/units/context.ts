import { changedLines, type Excerpt, type UnitLine } from "../domain/unit.js";
import { wordsIn } from "../domain/words.js";
import type { Definition } from "../syntax/outline.js";
import type { Source } from "../syntax/source.js";
import { MAX_EXCERPTS_LENGTH, MAX_SIBLINGS_LENGTH } from "./size.js";

const MAX_EXCERPT_LENGTH = 500;
const MAX_NAMESAKES = 3;
const IMPORT_KEYWORDS = new Set(["import", "from", "as", "type", "const", "let", "use", "static", "self", "require"]);

/** What a reviewer would look up in the same file. */
export class FileContext {
  readonly #byName = new Map<string, Definition[]>();
  readonly #functions = new Map<string, Set<string>>();

  constructor(
    private readonly path: string,
    private readonly source: Source,
  ) {
    for (const definition of source.definitions) {
      const { kind, name, parent } = definition;
      if (kind === "function" && /^[\w$#:~?!]+$/.test(name)) {
        const scope = parent?.symbol ?? "";
        this.#functions.set(scope, (this.#functions.get(scope) ?? new Set<string>()).add(name));
      }
      const names = kind === "import" ? wordsIn(this.#textOf(definition)) : [name];
      for (const word of names) {
        if (kind === "import" && IMPORT_KEYWORDS.has(word)) continue;
        this.#byName.get(word)?.push(definition) ?? this.#byName.set(word, [definition]);
      }
    }
  }

  /** The definitions that the changed lines use, in order of use, while the allowance lasts. */
  excerptsFor(lines: readonly UnitLine[]): Excerpt[] {
    const shown = new Set(lines.filter(({ kind }) => kind !== "removed").map(({ line }) => line));
    const used = wordsIn(
      changedLines(lines)
        .map(({ text }) => text)
        .join("\n"),
    );
    const namesakes = [...used].map((word) => this.#byName.get(word) ?? []);
    const definitions = new Set(namesakes.filter(({ length }) => length <= MAX_NAMESAKES).flat());
    const chosen: [Definition, string][] = [];
    let room = MAX_EXCERPTS_LENGTH;
    for (const definition of definitions) {
      const text = this.#textOf(definition);
      const excerpt = text.length <= MAX_EXCERPT_LENGTH ? text : `${this.source.lines[definition.headLine - 1]} ...`;
      if (shown.has(definition.headLine) || excerpt.length > room) continue;
      room -= excerpt.length;
      chosen.push([definition, excerpt]);
      for (const offset of excerpt.split("\n").keys()) shown.add(definition.line + offset);
    }
    return chosen.sort(([a], [b]) => a.line - b.line).map(([, text]) => ({ path: this.path, text }));
  }

  siblingsOf({ name, parent }: Definition): string[] {
    const siblings: string[] = [];
    let room = MAX_SIBLINGS_LENGTH;
    for (const sibling of this.#functions.get(parent?.symbol ?? "") ?? []) {
      if (sibling === name) continue;
      room -= sibling.length + 2;
      if (room < 0) break;
      siblings.push(sibling);
    }
    return siblings;
  }

  #textOf({ line, endLine }: Definition): string {
    return this.source.lines.slice(line - 1, endLine).join("\n");
  }
}
