import { posix } from "node:path";
import { partsOfName } from "../../domain/words.js";
import type { Code } from "../../syntax/code/code.js";
import { nameOfFunction } from "../../syntax/code/functions.js";
import { declarationOf } from "../../syntax/code/scopes.js";
import { stemOf } from "../files.js";
import type { Project } from "./project.js";

const MAX_NAMESAKES = 4;
// Collections, strings and streams have these too.
const COMMON_METHOD =
  /^(?:get|set|has|add|pop|push|map|find|keys|values|items|join|on|end|read|write|close|update|delete)$/;

/**
 * Untyped code is handed its collaborators. `this.userStore.load()` is taken to run the `load` of `user-store.js`
 * if only one such file has one.
 */
export async function namesakeMember(object: Code, name: string, project: Project): Promise<Code | undefined> {
  const isHandedIn = object.one("object")?.is("self") || (object.is("name") && declarationOf(object)?.is("parameter"));
  if (!isHandedIn || COMMON_METHOD.test(name)) return undefined;
  const paths = await filesNamedAfter(object, project);
  if (paths.length > MAX_NAMESAKES) return undefined;
  const found: Code[] = [];
  for await (const root of project.codeWhere(paths, (text) => text.includes(name))) {
    found.push(...root.find("function").filter((fn) => nameOfFunction(fn) === name && fn.inside("class", "map")));
  }
  return found.length === 1 ? found[0] : undefined;
}

const keyOf = (name: string): string => partsOfName(name).join("");

async function filesNamedAfter({ name, source }: Code, { files }: Project): Promise<string[]> {
  const ending = posix.extname(source.path);
  if (!/^\.(?:py|[cm]?js)$/.test(ending)) return [];
  const isNamesake = (path: string): boolean => path.endsWith(ending) && keyOf(stemOf(path)) === keyOf(name);
  return (await files.tree.paths()).named(name).filter(isNamesake);
}
