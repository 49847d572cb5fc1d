import { singular, wordsIn } from "../../../domain/words.js";
import type { Code } from "../../../syntax/code/code.js";
import { statementsOf } from "../../../syntax/code/conditions.js";
import { declarationOf } from "../../../syntax/code/scopes.js";
import { cite, type Lead, replacing, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

interface Token {
  text: string;
  start: number;
}

// A part of a name, a number or a sign.
const TOKEN = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+|\S/gu;
const MAX_APART = 6;
const MAX_RUN = 3;
const MAX_LINES = 8;

/** Code was copied and one word changed throughout, except in one name. */
export const pastedLine: Lead = {
  rubric: "correctness",
  name: "pasted-line",
  witnessed: true,
  // A value that is repeated on purpose reads exactly like one that was not updated.
  onlyAdvises: true,
  find(scene) {
    const lists = scene.fresh("block", "map", "call", "binary").map(alikeParts);
    const found = new Map<Code, Suspicion>();
    for (const suspicion of lists.flatMap((parts) => slipsAmong(parts, scene))) {
      if (!found.has(suspicion.at)) found.set(suspicion.at, suspicion);
    }
    return [...found.values()];
  },
};

function alikeParts(code: Code): readonly Code[] {
  if (code.is("block")) return statementsOf(code);
  if (code.is("binary")) return /^(?:&&|\|\|)$/.test(code.operator) ? operandsOf(code, code.operator) : [];
  return code.children.filter((child) => child.is("pair"));
}

function operandsOf(code: Code, operator: string): Code[] {
  if (code.operator !== operator) return [code];
  return [...code.all("left"), ...code.all("right")].flatMap((side) => operandsOf(side, operator));
}

function slipsAmong(parts: readonly Code[], scene: Scene): Suspicion[] {
  const tokens = new Map<Code, Token[]>();
  const tokensIn = (run: readonly Code[]): Token[] =>
    run.flatMap((part) => tokens.get(part) ?? tokens.set(part, tokensOf(part)).get(part) ?? []);
  const found: Suspicion[] = [];
  for (const [index, part] of parts.entries()) {
    for (let size = 1; size <= MAX_RUN; size++) {
      const copy = parts.slice(index, index + size);
      const lines = (copy.at(-1)?.endLine ?? 0) - part.line;
      if (copy.length < size || lines >= MAX_LINES || !copy.some((one) => scene.isFresh(one))) continue;
      for (let from = index - size; from >= Math.max(0, index - MAX_APART); from--) {
        const original = parts.slice(from, from + size);
        const slip = slipIn(copy, tokensIn(copy), original[0] as Code, tokensIn(original));
        if (slip && scene.isFresh(slip.at)) found.push(slip);
      }
    }
  }
  return found;
}

function tokensOf(code: Code): Token[] {
  if (code.endLine - code.line >= MAX_LINES) return [{ text: code.text, start: code.start }];
  return [...code.text.matchAll(TOKEN)].map((match) => ({ text: match[0], start: code.start + match.index }));
}

function slipIn(copy: readonly Code[], ours: Token[], original: Code, theirs: Token[]): Suspicion | undefined {
  if (ours.length !== theirs.length) return undefined;
  const renames = new Map<string, string>();
  for (const [index, { text }] of ours.entries()) {
    const [was, now] = [theirs[index]?.text.toLowerCase() ?? "", text.toLowerCase()];
    if (was === now) continue;
    const isWordOrNumber = /^\p{L}+$|^\d+$/u.test(was + now);
    if (!isWordOrNumber || (renames.get(was) ?? now) !== now) return undefined;
    renames.set(was, now);
  }
  const names = copy.flatMap((part) => part.find("name", "word"));
  const nameAt = (token: Token): Code | undefined =>
    names.find(({ start, end }) => start <= token.start && token.start < end);
  // Where names differ in two ways, the lines only happen to look alike.
  const renamed = ours.filter((token, index) => token.text !== theirs[index]?.text && nameAt(token));
  if (new Set(renamed.map(({ text }) => singular(text.toLowerCase()))).size > 1) return undefined;
  for (const [was, now] of renames) {
    const left = ours.filter(({ text }, index) => text.toLowerCase() === was && theirs[index]?.text === text);
    const [stale] = left;
    const name = stale && nameAt(stale);
    // Where two words trade places, as in `a.x = b.y`, neither was forgotten.
    if (!name || left.length > 1 || /\d/.test(was) || renames.has(now) || mentions(theirs, now)) continue;
    if (isMeant(name, renamed)) continue;
    const word = inCaseOf(stale.text, now);
    const meant =
      name.text.slice(0, stale.start - name.start) + word + name.text.slice(stale.start - name.start + was.length);
    if (!exists(meant, name)) continue;
    const whole = name.role === "name" || name.role === "object" ? (name.holder ?? name) : name;
    return {
      at: name,
      message: `This was copied and pasted from line ${original.line} with ${cite(was)} changed to ${cite(now)}, but one name was not updated: it uses ${cite(whole.is("member") ? whole : name)} again where ${cite(meant)} was meant.`,
      evidence: [original],
      fixes: [replacing(name, meant)],
      margin: 2,
    };
  }
  return undefined;
}

/** One value under a second name, a keyword, or the object whose members are being set in turn. */
function isMeant(name: Code, renamed: readonly Token[]): boolean {
  if (name.role === "value" || (name.role === "name" && name.holder?.is("pair"))) return true;
  const chain = name.ancestors().filter((code) => code.is("member", "index") && code.one("object")?.contains(name));
  return chain.some((code) => renamed.some(({ start }) => start > name.start && start < code.end));
}

const mentions = (tokens: Token[], word: string): boolean => tokens.some(({ text }) => text.toLowerCase() === word);

function inCaseOf(model: string, word: string): string {
  if (model === model.toLowerCase()) return word;
  return model.length > 1 && model === model.toUpperCase()
    ? word.toUpperCase()
    : word.charAt(0).toUpperCase() + word.slice(1);
}

function exists(meant: string, name: Code): boolean {
  if (name.is("word")) return meant.length === 1 || wordsIn(name.source.text).has(meant);
  const owner = declarationOf(name, meant);
  return !!owner && !(owner.is("variable") && owner.end > name.start);
}
