import type { Query } from "web-tree-sitter";
import { grammarFor } from "../grammars.js";
import { type Language, languageOf } from "../languages.js";

/** The rules of a language that no query can state. */
export interface Dialect {
  family: "script" | "python";
  /** The prefixes of the files in queries/ that make its queries. */
  queries: string[];
  constructorName: string;
  /** What follows from a missing import, a missing name, a missing member and the wrong arguments. */
  failures: { import: string; name: string; member: string | null; arguments: string | null };
}

const UNCOMPILED = "fails the type check";

function typed(...queries: string[]): Dialect {
  const failures = { import: UNCOMPILED, name: UNCOMPILED, member: UNCOMPILED, arguments: UNCOMPILED };
  return { family: "script", queries, constructorName: "constructor", failures };
}

const DIALECTS: Record<string, Dialect> = {
  typescript: typed("ecmascript", "typescript"),
  tsx: typed("ecmascript", "typescript", "jsx"),
  javascript: {
    family: "script",
    queries: ["ecmascript", "javascript", "jsx"],
    constructorName: "constructor",
    failures: { import: "fails to load", name: "throws a ReferenceError", member: null, arguments: null },
  },
  python: {
    family: "python",
    queries: ["python"],
    constructorName: "__init__",
    failures: {
      import: "raises ImportError",
      name: "raises NameError",
      member: "raises AttributeError",
      arguments: "raises TypeError",
    },
  },
};

export const MODULE_LANGUAGES = Object.keys(DIALECTS);

// These describe code that lives elsewhere, and follow other rules for what is visible.
const DECLARATION_FILE = /\.(?:d\.[cm]?ts|pyi)$/;

export function dialectOf(path: string): Dialect | undefined {
  return DECLARATION_FILE.test(path) ? undefined : DIALECTS[languageOf(path)?.name ?? ""];
}

export interface Reader {
  dialect: Dialect;
  language: Language;
  names: Query;
  shapes: Query;
}

export async function readerFor(path: string): Promise<Reader | undefined> {
  const [language, dialect] = [languageOf(path), dialectOf(path)];
  if (!language || !dialect) return undefined;
  const { query } = await grammarFor(language);
  const compile = (kind: string): Query => {
    // JSX declares no names.
    const prefixes = dialect.queries.filter((prefix) => prefix !== "jsx" || kind === "shapes");
    return query(prefixes.map((prefix) => `src/syntax/modules/queries/${prefix}-${kind}`));
  };
  return { dialect, language, names: compile("names"), shapes: compile("shapes") };
}
