import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Parser, Query } from "web-tree-sitter";
import { packageFile } from "../domain/package-file.js";
import type { Language } from "./languages.js";

export interface LoadedGrammar {
  newParser(): Parser;
  /** One query from files of the package, named without `.scm`. It is compiled once. */
  query(files: readonly string[]): Query;
}

type Runtime = typeof import("web-tree-sitter");

let runtime: Promise<Runtime> | undefined;
const loaded = new Map<string, Promise<LoadedGrammar>>();

/** Each grammar is loaded once, when the first file needs it. */
export function grammarFor(language: Language): Promise<LoadedGrammar> {
  const grammar = loaded.get(language.grammar) ?? load(language.grammar);
  loaded.set(language.grammar, grammar);
  return grammar;
}

/** By default V8 soon optimises the grammars, which takes longer than a usual review's parsing and delays the exit. */
async function startRuntime(): Promise<Runtime> {
  const [library, { setFlagsFromString }] = await Promise.all([import("web-tree-sitter"), import("node:v8")]);
  setFlagsFromString("--wasm-tiering-budget=50000000");
  await library.Parser.init();
  return library;
}

async function load(name: string): Promise<LoadedGrammar> {
  runtime ??= startRuntime();
  const library = await runtime;
  const wasm = createRequire(import.meta.url).resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`);
  const grammar = await library.Language.load(readFileSync(wasm));
  const queries = new Map<string, Query>();
  return {
    newParser: () => new library.Parser().setLanguage(grammar),
    query(files) {
      const textOf = (file: string): string => readFileSync(packageFile(`${file}.scm`), "utf8");
      const query = queries.get(files.join()) ?? new library.Query(grammar, files.map(textOf).join("\n"));
      queries.set(files.join(), query);
      return query;
    },
  };
}
