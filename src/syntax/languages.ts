import { posix } from "node:path";

export interface Language {
  name: string;
  /** The name of its tree-sitter grammar. */
  grammar: string;
  /** The files in queries/ that, joined, make its query. */
  queries: string[];
}

function language(name: string, grammar = name, queries = [grammar]): Language {
  return { name, grammar, queries };
}

const EXTENSIONS: [Language, string][] = [
  [language("typescript", "typescript", ["ecmascript", "typescript"]), "ts mts cts"],
  [language("tsx", "tsx", ["ecmascript", "typescript"]), "tsx"],
  [language("javascript", "javascript", ["ecmascript", "javascript"]), "js jsx mjs cjs"],
  [language("python"), "py pyi pyw"],
  [language("go"), "go"],
  [language("rust"), "rs"],
  [language("java"), "java"],
  [language("c", "cpp"), "c h"],
  [language("cpp"), "cc cpp cxx c++ hh hpp hxx"],
  [language("csharp", "c-sharp"), "cs"],
  [language("ruby"), "rb rake gemspec"],
  [language("php"), "php"],
  [language("shell", "bash"), "sh bash"],
];

const BY_EXTENSION = new Map<string, Language>(
  EXTENSIONS.flatMap(([found, extensions]) => extensions.split(" ").map((name) => [`.${name}`, found] as const)),
);

const INTERPRETERS: [RegExp, string][] = [
  [/^#!.*\b(?:ba|da)?sh\b/, ".sh"],
  [/^#!.*\bpython/, ".py"],
  [/^#!.*\bnode\b/, ".js"],
  [/^#!.*\bruby\b/, ".rb"],
  [/^#!.*\bphp\b/, ".php"],
];

const FAMILIES: Record<string, string> = { tsx: "typescript", javascript: "typescript", c: "cpp" };

/** Whether code in one language can use the other's definitions directly. */
export function areKin(one: Language, other: Language): boolean {
  return (FAMILIES[one.name] ?? one.name) === (FAMILIES[other.name] ?? other.name);
}

/** Whether the files of one folder see each other's names without an import. */
export function sharesFolderScope({ name }: Language): boolean {
  return name === "go" || name === "java" || name === "csharp";
}

/** By extension or, for a script without one, by its first line. */
export function languageOf(path: string, text = ""): Language | undefined {
  const extension = posix.extname(path).toLowerCase();
  return BY_EXTENSION.get(extension || (INTERPRETERS.find(([shebang]) => shebang.test(text))?.[1] ?? ""));
}
