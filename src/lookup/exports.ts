import { isImplicitMember } from "../syntax/modules/builtins.js";
import type { Module } from "../syntax/modules/module.js";
import { UNKNOWN } from "../syntax/modules/types.js";
import { isPackage } from "./python-imports.js";
import type { Missing, Target } from "./target.js";
import type { Trail } from "./trail.js";

/** What importing `name` from the file at `path` gives. */
export async function exportOf(path: string, name: string, trail: Trail): Promise<Target> {
  if (trail.isSpent) return UNKNOWN;
  const missing: Missing = { kind: "missing", what: "export", path, name };
  const { codebase } = trail;
  if (isPackage(path) && !(await codebase.files.has(path))) return (await submodule(path, name, trail)) ?? missing;
  const module = await codebase.module(path);
  if (!module) return UNKNOWN;
  const found =
    module.dialect.family === "python"
      ? await pythonExport(path, module, name, trail)
      : await scriptExport(path, module, name, trail);
  return found ?? (module.hasHiddenExports ? UNKNOWN : missing);
}

async function pythonExport(path: string, module: Module, name: string, trail: Trail): Promise<Target | undefined> {
  const binding = module.exports.get(name);
  // With `from . import a`, a package's name `a` leads back to the package, and means its submodule.
  const isPassed = trail.steps.some((step) => step.path === path && step.name === name && step.line === binding?.line);
  if (binding && !(isPassed && isPackage(path) && binding.value().kind === "member")) return trail.enter(path, binding);
  const isImplied = module.rebinds(name) || isImplicitMember(name, module.dialect);
  return (await submodule(path, name, trail)) ?? (isImplied ? UNKNOWN : undefined);
}

async function submodule(path: string, name: string, trail: Trail): Promise<Target | undefined> {
  const found = await trail.codebase.python.submodule(path, name);
  if (!found) return undefined;
  trail.steps.push({ path: found, name });
  return { kind: "module", path: found };
}

async function scriptExport(path: string, module: Module, name: string, trail: Trail): Promise<Target | undefined> {
  const binding = module.exports.get(name);
  // Node and bundlers disagree on what `exports.default` means.
  if (name === "default" && module.isCommonJs) return binding ? UNKNOWN : { kind: "module", path };
  if (binding) return trail.enter(path, binding);
  if (module.whole) {
    const found = await trail.member(await trail.enter(path, module.whole), name);
    return found.kind === "missing" && found.path === path ? undefined : found;
  }
  return name === "default" ? undefined : starExport(path, module, name, trail);
}

async function starExport(path: string, { stars }: Module, name: string, trail: Trail): Promise<Target | undefined> {
  const { codebase, steps } = trail;
  const paths = await Promise.all(stars.map(({ specifier }) => codebase.resolve(path, specifier)));
  await codebase.files.preload(paths.filter((file) => file !== undefined));
  let isUnsure = false;
  for (const [index, file] of paths.entries()) {
    const text = file && (await codebase.files.text(file));
    // A barrel can list hundreds of files, and few of them need parsing.
    if (text !== undefined && !text.includes(name) && !/\bexports\b|\bexport\s*(?:type\s*)?[*=]/.test(text)) continue;
    const depth = steps.push({ path, name, line: stars[index]?.line });
    const found = file ? await exportOf(file, name, trail) : UNKNOWN;
    const isDeclared = steps.slice(depth).some((step) => step.name === name);
    if (isDeclared) return found;
    steps.length = depth - 1;
    isUnsure ||= found.kind !== "missing";
  }
  return isUnsure ? UNKNOWN : undefined;
}
