import { posix } from "node:path";
import type { Code } from "../../../syntax/code/code.js";
import { statementsOf } from "../../../syntax/code/conditions.js";
import { isInlineTest, nameOfFunction } from "../../../syntax/code/functions.js";
import { ownerOf } from "../../../syntax/code/members.js";
import { hasShape, type Substitutions, weightOf } from "../../../syntax/code/shape.js";
import { isTest } from "../../../units/file-kinds.js";
import { cite, type Lead, placeOfCode, type Suspicion } from "../lead.js";
import { edgesOf } from "../new-imports.js";
import type { Scene } from "../scene.js";

const MIN_WEIGHT = 4;
const MIN_FRAGMENTS = 2;
const MAX_SEARCHED = 150;
const MAX_PARSED = 6;
const CHARACTERS_NEAR = 600;

const searched = new WeakMap<Code, Promise<string[]>>();

/** New code repeats the body of a function that was already there. */
export const repeatedCode: Lead = {
  rubric: "simplicity",
  name: "repeated-code",
  async find(scene) {
    const fresh = scene
      .fresh("call", "binary", "string", "if", "loop", "not")
      .filter((code) => scene.written.has(code.line) && code.inside("function"));
    const heavy = fresh
      .filter((code) => !code.is("if", "loop") || code.has("expression"))
      .filter((code) => weightOf(code) >= MIN_WEIGHT);
    const blocks = scene.fresh("block");
    if (fresh.length === 0) return [];
    const found: Suspicion[] = [];
    for (const root of [scene.root, ...(await likelyFiles(scene))]) {
      for (const fn of root.find("function")) {
        const copy = isOffered(fn, scene) ? copyOf(fn, heavy, blocks, scene) : undefined;
        if (!copy || found.some(({ at }) => at.contains(copy))) continue;
        const name = [ownerOf(fn), nameOfFunction(fn)].filter(Boolean).join(fn.idioms.pathSeparator ?? ".");
        const message = `This duplicates the body of the existing helper ${cite(name)} (${placeOfCode(fn)}), which already does exactly this; reuse it.`;
        found.push({ at: copy, message, evidence: [fn] });
      }
    }
    return found;
  },
};

function isOffered(fn: Code, scene: Scene): boolean {
  const name = nameOfFunction(fn);
  const isPrivate = /^[_#]/.test(name) || /^private /.test(fn.text);
  return (
    !!name &&
    !fn.inside("function") &&
    (fn.root === scene.root || !isPrivate) &&
    scene.isOld(fn) &&
    !scene.isFresh(fn) &&
    !isInlineTest(fn)
  );
}

function copyOf(fn: Code, expressions: readonly Code[], blocks: readonly Code[], scene: Scene): Code | undefined {
  const body = statementsOf(fn.one("body")).filter((code) => !code.one("value")?.is("string") || !code.is("statement"));
  const last = body.at(-1);
  if (!last || body.reduce((weight, code) => weight + weightOf(code), 0) < MIN_WEIGHT) return undefined;
  const result = last.is("return")
    ? last.one("value")
    : last.is("statement", "if", "loop") && !last.has("expression")
      ? undefined
      : last;
  const steps = result ? body.slice(0, -1) : body;
  const matches = (leading: readonly Code[], run: readonly Code[], ending: readonly Code[]): boolean => {
    const found: Substitutions = new Map();
    if (!leading.every((step, index) => run[index] && hasShape(run[index], step, fn, found))) return false;
    const fits = (code: Code): boolean => {
      const all = new Map(found);
      return (!result || hasShape(code, result, fn, all)) && canCall(fn, code, all);
    };
    return result ? ending.some(fits) : fits(run[0] as Code);
  };
  const onlyNamesParts = steps.every((step) => step.find("variable").length === 1 && !step.is("if", "loop", "try"));
  const inlined =
    result && onlyNamesParts && expressions.find((code) => code.kind === result.kind && matches([], [], [code]));
  if (inlined || steps.length === 0) return inlined || undefined;
  for (const statements of blocks.map(statementsOf)) {
    const at = statements.findIndex((first, index) => {
      if (first.kind !== steps[0]?.kind || !scene.written.has(first.line)) return false;
      const next = statements[index + steps.length];
      // A helper that ends by returning its variable needs nothing more to be a copy.
      const ending = result?.is("name")
        ? statements.slice(index, index + steps.length).flatMap((code) => code.find("name"))
        : result && next
          ? next.find(result.kind)
          : [];
      return matches(steps, statements.slice(index), ending);
    });
    if (at >= 0) return statements[at];
  }
  return undefined;
}

/** A namesake is a twin for another type or platform, and another class's method needs an object of that class. */
function canCall(fn: Code, copy: Code, found: Substitutions): boolean {
  const around = copy.inside("function");
  if (around && nameOfFunction(around) === nameOfFunction(fn)) return false;
  if (around && ownerOf(around) === ownerOf(fn) && around.root === fn.root) return true;
  const self = found.get("self") ?? found.get("this");
  return (
    !self?.is("self") &&
    !(ownerOf(fn) && !self && around && ownerOf(around) && !/\bstatic\b|^func /.test(fn.text.split("(")[0] ?? ""))
  );
}

/** Nearby and imported files whose text has, close together, the calls and literals of some new statement. */
async function likelyFiles(scene: Scene): Promise<Code[]> {
  const wanted = scene
    .fresh("statement", "variable", "return", "assign")
    .concat(
      scene.fresh("block").flatMap((block) => block.all("result")),
      scene.fresh("if").flatMap((code) => code.all("condition")),
    )
    .flatMap((code) => [code, ...code.find("call", "binary").filter((part) => weightOf(part) >= MIN_WEIGHT)])
    .map(fragmentsOf)
    .filter((fragments) => fragments.length >= MIN_FRAGMENTS);
  if (wanted.length === 0) return [];
  const paths = searched.get(scene.root) ?? nearestFiles(scene);
  searched.set(scene.root, paths);
  const roots: Code[] = [];
  const hasCopy = (text: string): boolean => wanted.some((fragments) => standTogether(fragments, text));
  for await (const root of scene.project.codeWhere(await paths, hasCopy)) if (roots.push(root) >= MAX_PARSED) break;
  return roots;
}

function fragmentsOf(code: Code): string[] {
  const calls = code
    .find("call")
    .filter(({ name }) => name)
    .map(({ name }) => `${name}(`);
  const members = code
    .find("member")
    .filter(({ role }) => role !== "callee")
    .map(({ name }) => `.${name}`);
  const literals = code
    .find("number", "string")
    .filter((one) => !one.one("part") && one.role !== "key")
    .map(({ text }) => text.replace(/^["']|["']$/g, ""));
  return [...new Set([...calls, ...literals, ...(calls.length + literals.length < MIN_FRAGMENTS ? members : [])])];
}

function standTogether(fragments: readonly string[], text: string): boolean {
  const longest = fragments.reduce((best, one) => (one.length > best.length ? one : best));
  for (let at = text.indexOf(longest); at >= 0; at = text.indexOf(longest, at + CHARACTERS_NEAR / 2)) {
    const near = text.slice(Math.max(0, at - CHARACTERS_NEAR), at + CHARACTERS_NEAR);
    if (fragments.every((fragment) => near.includes(fragment))) return true;
  }
  return false;
}

async function nearestFiles({ project, root, path }: Scene): Promise<string[]> {
  const found = new Set((await edgesOf(root, project)).flatMap(({ files }) => files));
  const [folders, ending] = [await project.files.folders(), posix.extname(path)];
  const queue = new Set([posix.dirname(path)]);
  for (const folder of queue) {
    if (found.size >= MAX_SEARCHED || queue.size > MAX_SEARCHED * 4) break;
    for (const inner of (folders.get(folder) ?? []).map((name) => posix.join(folder, name))) {
      if (folders.has(inner)) queue.add(inner);
      else if (inner.endsWith(ending) && !isTest(inner)) found.add(inner);
    }
    queue.add(posix.dirname(folder));
  }
  return [...found].filter((other) => other !== path).slice(0, MAX_SEARCHED);
}
