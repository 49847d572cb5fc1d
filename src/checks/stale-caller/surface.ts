import { posix } from "node:path";
import { wordsIn } from "../../domain/words.js";
import { stemOf } from "../../lookup/files.js";
import { isPackage } from "../../lookup/python-imports.js";
import type { Module } from "../../syntax/modules/module.js";
import { type Binding, UNKNOWN, UNNAMED, type Value } from "../../syntax/modules/types.js";
import { acceptsTheSame } from "./fit.js";

/** A word that a stale caller would have to contain. */
export interface Suspect {
  word: string;
  /** The changed file. */
  path: string;
  /** No other file can use it. */
  local?: boolean;
  /** For a word too common to go by alone: a caller in another file usually contains one of these too. */
  alongside?: string[];
}

/** A word that any import of this file contains: its name or, for an index, its folder's. */
export function wordFor(path: string): string {
  const name = stemOf(path) === "index" || isPackage(path) ? posix.basename(posix.dirname(path)) : stemOf(path);
  return [...wordsIn(name)].sort((a, b) => b.length - a.length)[0] ?? "";
}

/** Compares what two versions of a file offer. */
export function suspectsBetween(old: Module, now: Module, path: string): Suspect[] {
  const file = wordFor(path);
  const compare = (binding: Binding, next: Binding | undefined): Suspect[] => {
    const word = UNNAMED.has(binding.name) ? file : binding.name;
    const [was, is] = [localValue(binding), localValue(next)];
    const suspects: Suspect[] = isAtRisk(binding, next) ? [{ word, path }] : [];
    if (was.kind !== "class") return suspects;
    const alongside = UNNAMED.has(binding.name) && !was.name ? undefined : [word, file];
    for (const [name, member] of was.members) {
      if (!isAtRisk(member, is.kind === "class" ? is.members.get(name) : undefined)) continue;
      // Where the class itself went, its name finds the callers.
      if (next || !alongside) suspects.push({ word: name.replace("#", ""), path, alongside, local: name[0] === "#" });
      if (name === old.dialect.constructorName) suspects.push({ word, path }, { word: "super", path, alongside });
    }
    return suspects;
  };
  const compareAll = (was: Module["names"], is: Module["names"]): Suspect[] =>
    [...was].flatMap(([name, binding]) => compare(binding, is.get(name)));

  const named = compareAll(old.names, now.names);
  if (old.dialect.family === "python") {
    // Outside `__init__.py`, a name that was only imported is rarely taken from here.
    const isBorrowed = (word: string): boolean => /import|member/.test(old.names.get(word)?.value().kind ?? "");
    return named.map((one) => (isBorrowed(one.word) && !isPackage(path) ? { ...one, alongside: [file] } : one));
  }
  const exported = [...compareAll(old.exports, now.exports), ...(old.whole ? compare(old.whole, now.whole) : [])];
  return [...named.map((one) => ({ ...one, local: true })), ...exported];
}

function isAtRisk(binding: Binding, next: Binding | undefined): boolean {
  if (!next) return true;
  const [was, is] = [localValue(binding), localValue(next)];
  if (was.kind !== "function") return false;
  // An import that took a function's place can lead to other parameters.
  return is.kind === "function" ? !acceptsTheSame(was, is) : is.kind === "member";
}

const MAX_ALIASES = 3;

function localValue(binding: Binding | undefined): Value {
  let value = binding?.value() ?? UNKNOWN;
  for (let step = 0; value.kind === "binding" && step < MAX_ALIASES; step++) value = value.binding.value();
  return value;
}
