import type { Code } from "./code.js";
import { typeTextOf } from "./functions.js";
import { bareType } from "./types.js";

/** The name of the type that a function or a field belongs to. */
export function ownerOf(member: Code): string {
  const receiver = member.one("receiver")?.find("parameter")[0];
  if (receiver) return bareType(typeTextOf(receiver));
  const around = member.inside("class", "function");
  return around?.is("class") ? around.name : "";
}

/** The methods and fields that one file gives to the type of this name. */
export function membersIn(root: Code, owner: string): Code[] {
  const declared = root.find("class").filter(({ name }) => name === owner);
  const received = root.children.filter((code) => code.one("receiver") && ownerOf(code) === owner);
  return [...declared.flatMap(membersOf), ...received];
}

/** Of a class or a literal. What a method assigns to `self` comes after what is declared. */
export function membersOf(holder: Code): Code[] {
  const isMember = (code: Code): boolean =>
    holder.is("map") ? code.parent === holder : code.inside("class", "function", "field") === holder;
  const declared = holder.find("function", "field", "variable", "pair").filter(isMember);
  if (holder.is("map")) return declared;
  const promoted = holder.find("parameter").filter((code) => code.has("field"));
  const assigned = holder.find("assign").filter((code) => code.one("target")?.one("object")?.is("self"));
  return [...declared.filter((code) => !code.is("pair")), ...promoted, ...assigned];
}

export function nameOfMember(member: Code): string {
  return member.is("assign") ? (member.one("target")?.name ?? "") : member.name;
}

/** The named functions that stand beside one: those of its type, or else of its file. */
export function siblingsOf(fn: Code): Code[] {
  const owner = ownerOf(fn);
  const literal = fn.parent?.is("pair") ? fn.parent.parent : fn.parent;
  const all = literal?.is("map") ? literal.find("function") : fn.root.find("function");
  const level = fn.inside("function");
  return all.filter((other) => other !== fn && other.inside("function") === level && ownerOf(other) === owner);
}
