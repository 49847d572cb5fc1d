import { partsOfName } from "../../domain/words.js";
import type { Code } from "../../syntax/code/code.js";
import { isWrapped, parametersOf, takesCount, typeTextOf } from "../../syntax/code/functions.js";
import { viewed, walkOf } from "../../syntax/code/loops.js";
import { membersIn, membersOf, nameOfMember } from "../../syntax/code/members.js";
import { isReassigned } from "../../syntax/code/scopes.js";
import { bareType, itemType } from "../../syntax/code/types.js";
import { asCode, exportOf, type Meaning, meaningOfName } from "./names.js";
import { namesakeMember } from "./namesake.js";
import type { Project } from "./project.js";

/** A type as it is written, and where. */
export interface Written {
  text: string;
  at: Code;
}

// Ends cycles of values and base classes.
const MAX_DEPTH = 16;
const KEEPS_ITEMS = /^(?:filter|slice|sorted|toSorted|stream|iter)$/;

/** Follows expressions to their declarations and types. When unsure, it finds nothing. */
export class Definitions {
  readonly #meanings = new WeakMap<Code, Meaning>();

  constructor(private readonly project: Project) {}

  /** The function that a call runs, if its text shows its signature. */
  async functionOf(call: Code): Promise<Code | undefined> {
    const declared = await this.declarationOf(call);
    const found = declared?.is("class") ? choose(membersOf(declared).filter(isConstructor), call) : declared;
    const fn = found?.is("function") ? found : found?.is("variable", "field", "pair") ? found.one("value") : undefined;
    return fn?.is("function") && !isWrapped(fn) ? fn : undefined;
  }

  /** The same or, for a class without a constructor, the class. */
  async signatureOf(call: Code): Promise<Code | undefined> {
    const declared = await this.declarationOf(call);
    return declared?.is("class") && !membersOf(declared).some(isConstructor) ? declared : this.functionOf(call);
  }

  async declarationOf(code: Code): Promise<Code | undefined> {
    return asCode(await this.#meaningOf(code, 0));
  }

  async #meaningOf(code: Code, depth: number): Promise<Meaning> {
    if (depth > MAX_DEPTH || !code.name || code.has("macro")) return undefined;
    if (!this.#meanings.has(code)) this.#meanings.set(code, await this.#lookUp(code, depth + 1));
    return this.#meanings.get(code);
  }

  async #lookUp(code: Code, depth: number): Promise<Meaning> {
    const object = code.one("object");
    if (!object) return this.#lookUpName(code, depth);
    const outer = object.is("name", "member") ? await this.#meaningOf(object, depth) : undefined;
    if (Array.isArray(outer)) return exportOf(outer, code.name, this.project);
    const holder = outer?.is("class", "map") ? outer : await this.#classOf(object, depth);
    if (holder) return this.#memberOf(holder, code, depth);
    const isUntyped = code.is("call") && !(await this.typeOf(object, depth)) && !outer?.is("function");
    return isUntyped && partsOfName(object.name).length > 0
      ? namesakeMember(object, code.name, this.project)
      : undefined;
  }

  async #lookUpName(code: Code, depth: number): Promise<Meaning> {
    const own = code.is("call") && code.idioms.implicitSelf && !code.has("new") ? code.inside("class") : undefined;
    if (own) return this.#memberOf(own, code, depth);
    const found = await meaningOfName(code.name, code, this.project);
    // What CommonJS exports whole is usually known by the same name inside.
    if (Array.isArray(found)) return code.is("call") ? exportOf(found, "default", this.project) : found;
    const site = found?.is("function") ? found.one("name") : undefined;
    return code.is("call") && site?.is("name") && isReassigned(site) ? undefined : found;
  }

  async #memberOf(holder: Code, use: Code, depth: number): Promise<Code | undefined> {
    if (depth > MAX_DEPTH) return undefined;
    const named = (members: Code[]): Code[] => members.filter((member) => nameOfMember(member) === use.name);
    const isSpread = holder.is("class") && /^(?:go|rust)$/.test(holder.idioms.family);
    const found = named(isSpread ? membersIn(holder.root, holder.name) : membersOf(holder));
    if (found.length > 0) return choose(found, use);
    const others = isSpread ? (await this.project.packageOf(holder)).slice(1) : [];
    for await (const root of this.project.codeWhere(others, (text) => text.includes(`${holder.name}) ${use.name}(`))) {
      return choose(named(membersIn(root, holder.name)), use);
    }
    for (const base of holder.all("base")) {
      const parent = await this.classNamed({
        text: /^(?:extends\s+)?([\w$.]*)/.exec(base.text)?.[1] ?? "",
        at: holder.root,
      });
      const inherited = parent && parent !== holder && (await this.#memberOf(parent, use, depth + 1));
      if (inherited) return inherited;
    }
    return undefined;
  }

  async #classOf(value: Code, depth: number): Promise<Code | undefined> {
    if (value.is("self")) return value.inside("class", "map");
    const type = await this.typeOf(value, depth);
    if (type) return this.classNamed(type);
    const literal = asCode(await this.#meaningOf(value, depth))?.one("value");
    return value.is("name") && literal?.is("map") && !isReassigned(value) ? literal : undefined;
  }

  async classNamed({ text, at }: Written): Promise<Code | undefined> {
    const [first = "", ...rest] = bareType(text).split(/\.|::/);
    const name = first === "Self" ? (at.inside("class")?.name ?? "") : first;
    let meaning = name ? await meaningOfName(name, at.idioms.implicitSelf ? at : at.root, this.project) : undefined;
    for (const part of rest) meaning = Array.isArray(meaning) ? await exportOf(meaning, part, this.project) : undefined;
    const found = asCode(Array.isArray(meaning) ? await exportOf(meaning, "default", this.project) : meaning);
    return found?.is("class") ? found : undefined;
  }

  /** The type that is declared for a value, or for what it was made from. */
  async typeOf(value: Code, depth = 0): Promise<Written | undefined> {
    if (depth > MAX_DEPTH) return undefined;
    const inner = value.is("await") ? value.one("value") : undefined;
    if (inner) return this.typeOf(inner, depth + 1);
    if (value.is("map") && value.one("type")) return { text: typeTextOf(value), at: value };
    if (value.has("new")) return { text: value.one("callee")?.text ?? "", at: value };
    if (value.is("index")) return this.#itemOf(value.one("object"), depth);
    const narrowed = value.is("call") && KEEPS_ITEMS.test(value.name) ? value.one("object") : undefined;
    const whole = narrowed && (await this.typeOf(narrowed, depth + 1));
    if (whole && itemType(whole.text)) return whole;
    const declared = asCode(await this.#meaningOf(value, depth));
    if (!declared || (declared.is("function") && !value.is("call") && !/@property|^get\s/.test(headOf(declared)))) {
      return undefined;
    }
    if (declared.is("class"))
      return value.is("call") ? { text: value.one("callee")?.text ?? "", at: value } : undefined;
    const text = typeTextOf(declared);
    if (text && text !== "var") return { text, at: declared };
    if (value.is("call")) return undefined;
    if (declared.is("loop")) return this.#loopItem(declared, value, depth);
    if (declared.is("parameter")) return this.#callbackItem(declared, depth);
    const source = declared.one("value");
    const isFirst = declared.all("target").length <= 1 || declared.one("target")?.text === value.text;
    const isWhole = declared.is("assign") || declared.name === value.name || declared.all("target").length > 1;
    return source && isFirst && isWhole ? this.typeOf(source, depth + 1) : undefined;
  }

  #loopItem(loop: Code, name: Code, depth: number): Promise<Written | undefined> | undefined {
    const collection = loop.one("collection");
    const item = loop.all("target")[name.idioms.family === "go" ? 1 : 0];
    return collection && item?.text === name.text ? this.#itemOf(viewed(collection), depth) : undefined;
  }

  #callbackItem(parameter: Code, depth: number): Promise<Written | undefined> | undefined {
    const callback = parameter.inside("function");
    const isItem =
      callback &&
      parametersOf(callback)[0]?.code === parameter &&
      !/^(?:reduce|fold)$/.test(callback.holder?.name ?? "");
    return isItem && parameter.name ? this.#itemOf(walkOf(callback)?.collection, depth) : undefined;
  }

  async #itemOf(collection: Code | undefined, depth: number): Promise<Written | undefined> {
    const type = collection && (await this.typeOf(collection, depth + 1));
    const text = type && itemType(type.text);
    return type && text ? { text, at: type.at } : undefined;
  }
}

function isConstructor(member: Code): boolean {
  return member.has("new") || /^(?:constructor|__init__)$/.test(member.name);
}

function headOf(fn: Code): string {
  return fn.one("decorator")?.text ?? fn.text;
}

/** Overloads are told apart only by their number of parameters. */
function choose(members: readonly Code[], use: Code): Code | undefined {
  const functions = members.filter((member) => member.is("function"));
  if (!use.is("call")) return members.find((member) => !member.is("function")) ?? members[0];
  if (functions.length <= 1) return functions[0] ?? members[0];
  const fitting = functions.filter((fn) => takesCount(fn, use.all("argument").length));
  return fitting.length === 1 ? fitting[0] : undefined;
}
