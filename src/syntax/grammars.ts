import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import { Language as Grammar, Parser, Query } from "web-tree-sitter";
import { packageFile } from "../domain/package-file.js";
import type { Language } from "./languages.js";

export interface LoadedGrammar {
  parser: Parser;
  query: Query;
}

let runtime: Promise<void> | undefined;
const loaded = new Map<string, Promise<LoadedGrammar>>();

/** Each grammar is loaded once, when the first file needs it. */
export function grammarFor(language: Language): Promise<LoadedGrammar> {
  const grammar = loaded.get(language.grammar) ?? load(language);
  loaded.set(language.grammar, grammar);
  return grammar;
}

/** By default V8 soon optimises the grammars, which takes longer than a usual review's parsing and delays the exit. */
function startRuntime(): Promise<void> {
  setFlagsFromString("--wasm-tiering-budget=50000000");
  return Parser.init();
}

async function load({ grammar: name, queries }: Language): Promise<LoadedGrammar> {
  runtime ??= startRuntime();
  await runtime;
  const wasm = createRequire(import.meta.url).resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`);
  const grammar = await Grammar.load(readFileSync(wasm));
  const source = queries.map((file) => readFileSync(packageFile(`src/syntax/queries/${file}.scm`), "utf8")).join("\n");
  return { parser: new Parser().setLanguage(grammar), query: new Query(grammar, source) };
}
