import type { Code } from "../../../syntax/code/code.js";
import { statementsOf } from "../../../syntax/code/conditions.js";
import { isInlineTest, nameOfFunction } from "../../../syntax/code/functions.js";
import { ownerOf } from "../../../syntax/code/members.js";
import { hasShape, type Substitutions, weightOf } from "../../../syntax/code/shape.js";
import { cite, type Lead, placeOfCode, type Suspicion } from "../lead.js";
import { likelyFiles, MIN_WEIGHT } from "../likely-originals.js";
import type { Scene } from "../scene.js";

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
        const message = `This repeats the body of the existing function ${cite(name)} (${placeOfCode(fn)}); call that instead of duplicating it.`;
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

interface Body {
  steps: readonly Code[];
  /** The expression that it ends by giving back. */
  result?: Code;
  weight: number;
}

const bodies = new WeakMap<Code, Body>();

function bodyOf(fn: Code): Body {
  const known = bodies.get(fn);
  if (known) return known;
  const isDocstring = (code: Code): boolean => code.is("statement") && !!code.one("value")?.is("string");
  const statements = statementsOf(fn.one("body")).filter((code) => !isDocstring(code));
  const last = statements.at(-1);
  const isExpression = !last?.is("statement", "if", "loop", "return") || last.has("expression");
  const returned = last?.is("return") ? last.one("value") : undefined;
  const result = isExpression ? last : returned;
  const weight = statements.reduce((sum, code) => sum + weightOf(code), 0);
  const body = { steps: result ? statements.slice(0, -1) : statements, result, weight };
  bodies.set(fn, body);
  return body;
}

function copyOf(fn: Code, expressions: readonly Code[], blocks: readonly Code[], scene: Scene): Code | undefined {
  const { steps, result, weight } = bodyOf(fn);
  if (weight < MIN_WEIGHT) return undefined;
  const matches = (leading: readonly Code[], run: readonly Code[], ending: readonly Code[]): boolean => {
    const found: Substitutions = new Map();
    if (!leading.every((step, index) => run[index] && hasShape(run[index], step, fn, found))) return false;
    const fits = (code: Code): boolean => {
      const all = new Map(found);
      if (result && !hasShape(code, result, fn, all)) return false;
      // A copy says as much as the whole body. Otherwise a step was passed over, or stood in for by something simpler.
      const copied = [...run.slice(0, leading.length), ...(result ? [code] : [])];
      return copied.reduce((sum, part) => sum + weightOf(part), 0) >= weight && canCall(fn, code, all);
    };
    return result ? ending.some(fits) : fits(run[0] as Code);
  };
  const onlyNamesParts = steps.every((step) => step.own("variable").length === 1 && step.find("block").length === 0);
  const inlined =
    result && onlyNamesParts && expressions.find((code) => code.kind === result.kind && matches([], [], [code]));
  if (inlined || steps.length === 0) return inlined || undefined;
  for (const statements of blocks.map(statementsOf)) {
    const at = statements.findIndex((first, index) => {
      if (first.kind !== steps[0]?.kind || !scene.written.has(first.line)) return false;
      const end = index + steps.length;
      // A helper that ends by returning its variable needs nothing more to be a copy.
      const holders = result?.is("name") ? statements.slice(index, end) : statements.slice(end, end + 1);
      const ending = result ? holders.flatMap((code) => code.find(result.kind)) : [];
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
