import type { Code } from "../../../syntax/code/code.js";
import { typeTextOf } from "../../../syntax/code/functions.js";
import { cite, type Lead, type Suspicion } from "../lead.js";

/** The same code stands on both sides, where two different things were meant. */
export const sameTwice: Lead = {
  rubric: "correctness",
  name: "same-twice",
  find: (scene) =>
    scene.fresh("binary", "call", "assign", "if", "catch").flatMap((code): Suspicion[] => {
      const message = code.is("if") ? inBranches(code) : code.is("catch") ? inHandlers(code) : inOperands(code);
      return message && (!code.is("if") || scene.written.has(code.line) || code.has("expression"))
        ? [{ at: code, message }]
        : [];
    }),
};

const isSteady = (code: Code): boolean =>
  code.find("name", "self").length > 0 &&
  code.find("call", "assign").every((call) => /^(?:get[A-Z]\w*|len|size|length|equals)$/.test(call.name));

function inOperands(code: Code): string | undefined {
  const isEquals = code.is("call") && /^(?:equals|compareTo|localeCompare|cmp|Equal)$/.test(code.name);
  const left = isEquals ? code.one("object") : (code.one("left") ?? code.one("target"));
  const right = isEquals ? code.one("argument") : (code.one("right") ?? code.one("value"));
  if (!left?.equals(right) || !isSteady(left) || code.all("target").length > 1) return undefined;
  if (code.is("assign"))
    return code.operator === "=" && left.is("name")
      ? `${cite(left)} is assigned to itself, so what was meant to be set never is.`
      : undefined;
  // `x != x` is how NaN is found.
  if (/^[=!]=$/.test(code.operator) && left.is("name")) return undefined;
  if (!isEquals && !/^(?:[=!<>]=|[<>-]|&&|\|\|)$/.test(code.operator)) return undefined;
  return `${cite(left)} is on both sides, so it is compared or combined with itself and the other value is never checked.`;
}

function inBranches(branch: Code): string | undefined {
  const [condition, next] = [branch.one("condition"), branch.one("else")];
  if (!condition || !next) return undefined;
  if (next.is("if") && !next.one("start") && next.one("condition")?.equals(condition) && isSteady(condition)) {
    return `${cite(condition)} is tested twice in one chain, so the second branch never runs.`;
  }
  const isAlike = branch.all("else").length === 1 && next.equals(branch.one("then")) && branch.role !== "else";
  return isAlike ? `Both branches are the same, so ${cite(condition)} makes no difference.` : undefined;
}

function inHandlers(handler: Code): string | undefined {
  const caughtBy = (code: Code): string[] =>
    typeTextOf(code)
      .replace(/\sas\s.*/s, "")
      .match(/[\w.]+/g) ?? [];
  const later = handler.holder?.all("handler").filter(({ start }) => start > handler.start) ?? [];
  const covers = (name: string): boolean => caughtBy(handler).includes(name);
  const hidden = later.find((other) => caughtBy(other).length > 0 && caughtBy(other).every(covers));
  return (
    hidden &&
    `This handler already catches ${cite(caughtBy(hidden).join(", "))}, so the handler on line ${hidden.line} is unreachable.`
  );
}
