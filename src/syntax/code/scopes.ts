import type { Code } from "./code.js";
import { calleeText } from "./functions.js";
import { importsOf } from "./imports.js";

interface Declaration {
  /** The variable, parameter, loop, function, class or import. */
  owner: Code;
  /** The identifier itself. */
  site: Code;
  scope: Code;
}

/** By name, then by scope. */
type Index = Map<string, Map<Code, Declaration[]>>;

const indexes = new WeakMap<Code, Index>();

/** What declares `name` as seen from `at`, within its file. */
export function declarationOf(at: Code, name = at.name): Code | undefined {
  return candidatesFor(at, name).findLast(({ site, owner }, index) => {
    const isInitialiser = owner.is("variable") && site !== at && owner.all("value").some((part) => part.contains(at));
    return index === 0 || (site.start <= at.start && !isInitialiser);
  })?.owner;
}

/** The one value that a name holds, where nothing gives it another. */
export function constantValueOf(name: Code): Code | undefined {
  const owner = name.is("name") ? declarationOf(name) : undefined;
  if (!owner?.is("variable", "field") || owner.name !== name.name || isReassigned(name)) return undefined;
  return owner.one("value");
}

export function isReassigned(name: Code): boolean {
  const [first, ...others] = candidatesFor(name, name.name);
  if (!first || first.owner.has("constant")) return false;
  const assigns = (code: Code): boolean => code.all("target").some((target) => namesBoundBy(target).some(isSame));
  const isSame = (other: Code): boolean => other.text === name.name;
  return others.length > 0 || first.scope.find("assign").some(assigns);
}

/** Each place that reads or writes what `owner` declares as `name`. */
export function usesOf(owner: Code, name = owner.name): Code[] {
  const own = indexOf(owner.root)
    .get(name)
    ?.get(scopeOf(owner))
    ?.find((one) => one.owner === owner);
  const isUse = (code: Code): boolean => code !== own?.site && code.text === name && declarationOf(code) === owner;
  return own?.scope.find("name").filter(isUse) ?? [];
}

/** What a call is known as in its library, whatever the file imports it as: `node:fs/promises.readFile`. */
export function libraryName(call: Code): string {
  const base = call.one("object") ?? call;
  const owner = base.name && !base.one("object") ? declarationOf(base) : undefined;
  const entry = importsOf(call.root).find(({ code }) => code === owner);
  if (!entry) return owner && base === call ? "" : calleeText(call);
  const imported = entry.imported === "default" ? undefined : entry.imported;
  return [entry.specifier, imported, base === call ? undefined : call.name].filter(Boolean).join(".");
}

/** The names that a pattern gives a value to. */
export function namesBoundBy(target: Code): Code[] {
  if (target.is("member", "index", "call")) return [];
  return target.collect(["name"], (code) => !code.is("member", "index", "call"));
}

/** The declarations of the innermost scope that has any, in the order of the text. */
function candidatesFor(at: Code, name: string): Declaration[] {
  const byScope = indexOf(at.root).get(name);
  // Outwards from the use, since a name such as `item` can be declared in every function of a file.
  for (let scope: Code | undefined = at; byScope && scope; scope = scope.parent) {
    const declared = byScope.get(scope);
    if (declared && (!scope.is("class") || at.idioms.implicitSelf || at.inside("class", "function") === scope))
      return declared;
  }
  return [];
}

function indexOf(root: Code): Index {
  const known = indexes.get(root);
  if (known) return known;
  const index: Index = new Map();
  const declare = (name: string, owner: Code, site: Code): void => {
    const declaration = { owner, site, scope: scopeOf(owner) };
    const byScope = index.get(name) ?? new Map<Code, Declaration[]>();
    index.set(name, byScope);
    byScope.get(declaration.scope)?.push(declaration) ?? byScope.set(declaration.scope, [declaration]);
  };
  for (const { local, code } of importsOf(root)) if (local) declare(local, code, code);
  for (const owner of root.find("variable", "parameter", "loop", "catch", "case", "function", "class", "field")) {
    if (owner.has("extension") || (owner.is("function") && (owner.one("receiver") || owner.has("new")))) continue;
    const targets = owner.all("target");
    const sites = owner.is("function", "class", "field") ? owner.all("name") : targets.flatMap(namesBoundBy);
    if (targets[0] === owner && owner.name) declare(owner.name, owner, owner);
    else if (!(owner.is("function") && owner.parent?.is("map")))
      for (const site of sites) declare(site.text, owner, site);
  }
  indexes.set(root, index);
  return index;
}

function scopeOf(owner: Code): Code {
  const { blockScoped } = owner.idioms;
  if (owner.is("parameter")) return owner.inside("function") ?? owner;
  if (owner.is("loop", "catch", "case") && (blockScoped || owner.has("expression"))) return owner;
  const around = blockScoped
    ? owner.inside("block", "loop", "if", "try", "case", "catch", "function", "class")
    : owner.inside("function", "class");
  return around ?? owner.root;
}
