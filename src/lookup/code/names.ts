import { Code } from "../../syntax/code/code.js";
import { type Import, importsOf } from "../../syntax/code/imports.js";
import { declarationOf } from "../../syntax/code/scopes.js";
import { stemOf } from "../files.js";
import { outerPath, type Project } from "./project.js";

/** A declaration, or the files of a module. */
export type Meaning = Code | string[] | undefined;

// Ends cycles of re-exports.
const MAX_HOPS = 8;

/** What a name means at some place, with imports followed. */
export async function meaningOfName(name: string, at: Code, project: Project, hops = 0): Promise<Meaning> {
  if (hops > MAX_HOPS) return undefined;
  const owner = declarationOf(at, name);
  const imports = importsOf(at.root);
  const entry = imports.find(({ code }) => code === owner);
  if (entry) return meaningOfImport(entry, project, hops + 1);
  if (owner) return owner;
  if (at.idioms.family === "rust" && /^(?:crate|super)$/.test(name)) return moduleOr(await project.module(at, name));
  const stars = await Promise.all(imports.filter(({ star }) => star).map((star) => project.module(at, star.specifier)));
  const neighbours = at.idioms.folderScoped && hops === 0 ? (await project.packageOf(at)).slice(1) : [];
  return exportOf([...neighbours, ...stars.flat()], name, project, hops + 1);
}

/** What a module offers under a name. */
export async function exportOf(paths: readonly string[], name: string, project: Project, hops = 0): Promise<Meaning> {
  // A Java class lives in the file of its name, so no other needs reading.
  const likely = paths.filter((path) => !path.endsWith(".java") || stemOf(path) === name);
  const declares = new RegExp(`(?:^(?:func|type|var|const) |^\\t)${name.replaceAll("$", "\\$")}\\b`, "m");
  const isGo = likely[0]?.endsWith(".go");
  const mayOffer = (text: string): boolean =>
    isGo ? declares.test(text) : text.includes(name) || /export \*|import \*|::\*/.test(text);
  for await (const root of project.codeWhere(likely, mayOffer)) {
    const isOwnImport = isGo && declarationOf(root, name)?.is("import");
    const found = isOwnImport ? undefined : await offeredBy(root, name, project, hops);
    if (found) return found;
  }
  const [only] = paths;
  const inner = only && paths.length === 1 ? await innerModule(only, name, project) : undefined;
  return inner ? [inner] : undefined;
}

async function innerModule(path: string, name: string, project: Project): Promise<string | undefined> {
  const root = path.endsWith(".rs") ? await project.code(path) : undefined;
  return root ? (await project.module(root, name))[0] : project.submodule(path, name);
}

async function offeredBy(root: Code, name: string, project: Project, hops: number): Promise<Meaning> {
  const statements = root.children.filter((code) => code.is("statement"));
  const assignedTo = (target: RegExp): Code | undefined =>
    statements.map((code) => code.one("value")).find((code) => target.test(code?.one("target")?.text ?? ""));
  const value =
    name === "default"
      ? (statements.find((code) => code.has("default")) ?? assignedTo(/^module\.exports$/))?.one("value")
      : assignedTo(new RegExp(`^(?:module\\.)?exports\\.${name.replaceAll("$", "\\$")}$`))?.one("value");
  if (value) return value.is("name") ? meaningOfName(value.text, root, project, hops + 1) : value;
  return meaningOfName(name, root, project, hops + 1);
}

async function meaningOfImport(
  { code, specifier, imported }: Import,
  project: Project,
  hops: number,
): Promise<Meaning> {
  const files = await project.module(code, specifier);
  const inner = imported && files[0] && (await project.submodule(files[0], imported));
  if (inner && files[0] === code.source.path) return [inner];
  if (imported) return exportOf(files, imported, project, hops);
  const outer = outerPath(specifier, code);
  const last = /\w+$/.exec(specifier)?.[0] ?? "";
  if (code.idioms.family === "java") return exportOf(files, last, project, hops);
  if (files.length > 0 || !outer) return moduleOr(files);
  return exportOf(await project.module(code, outer), last, project, hops);
}

const moduleOr = (files: string[]): Meaning => (files.length > 0 ? files : undefined);

export const asCode = (meaning: Meaning): Code | undefined => (meaning instanceof Code ? meaning : undefined);
