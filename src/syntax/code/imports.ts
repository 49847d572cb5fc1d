import type { Code } from "./code.js";

export interface Import {
  code: Code;
  specifier: string;
  /** The name that it goes by in this file. */
  local?: string;
  /** The name that it takes from the module. Without one it is what the specifier names. */
  imported?: string;
  /** It brings in every name of the module. */
  star: boolean;
  /** It is gone when the program runs. */
  typeOnly: boolean;
}

const known = new WeakMap<Code, Import[]>();

/** One entry for each name that a file imports. */
export function importsOf(root: Code): Import[] {
  const found = known.get(root) ?? root.find("import").flatMap(entriesOf);
  known.set(root, found);
  return found;
}

function entriesOf(statement: Code): Import[] {
  const bindings = statement.collect(["binding"], (code) => !code.is("import"));
  const parts = bindings.length > 0 || !statement.one("source") ? bindings : [statement];
  const isGuarded = statement.ancestors().some((around) => /TYPE_CHECKING$/.test(around.one("condition")?.text ?? ""));
  return parts.map((code) => {
    const specifier = specifierOf(code);
    const imported = code.has("default") ? "default" : (!code.one("source") && code.name) || undefined;
    const star = statement.has("star");
    const local = code.one("alias")?.text ?? imported ?? (star ? undefined : defaultName(specifier, code));
    return { code, specifier, local, imported, star, typeOnly: isGuarded || [statement, code].some(isTypeOnly) };
  });
}

const isTypeOnly = (code: Code): boolean => code.has("typeOnly");

/** Rust nests them: `use a::{b, c::{d}}`. */
function specifierOf(code: Code): string {
  const sources = [code, ...code.ancestors()].flatMap((part) =>
    part.is("import", "binding") ? part.all("source") : [],
  );
  const path = sources.map(({ text }) => text.replace(/^["'`]|["'`]$/g, "")).reverse();
  return path.join(code.idioms.pathSeparator).replace(/::self$/, "");
}

function defaultName(specifier: string, { idioms }: Code): string | undefined {
  if (idioms.family === "script") return undefined;
  if (idioms.family === "python") return specifier.includes(".") ? undefined : specifier;
  return /(\w+)(?:\/v\d+)?$/.exec(specifier)?.[1];
}
