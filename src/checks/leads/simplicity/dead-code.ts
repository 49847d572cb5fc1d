import { wordsIn } from "../../../domain/words.js";
import type { Code } from "../../../syntax/code/code.js";
import { comparisonsOf, type Fact, factsAt, factsOf, statementsOf } from "../../../syntax/code/conditions.js";
import { outermostFunction } from "../../../syntax/code/functions.js";
import { constantValueOf, declarationOf, isReassigned } from "../../../syntax/code/scopes.js";
import { cite, type Lead, type Suspicion } from "../lead.js";

/** New code that nothing reads, or that can never run. */
export const deadCode: Lead = {
  rubric: "simplicity",
  name: "dead-code",
  find: (scene) =>
    [
      ...scene.fresh("variable").flatMap((variable) => unused(variable) ?? []),
      ...scene.fresh("block").flatMap((block) => afterExit(block) ?? []),
      ...scene.fresh("if").flatMap((branch) => (scene.written.has(branch.line) && neverTaken(branch)) || []),
    ].filter(({ at }) => scene.isFresh(at)),
};

function unused(variable: Code): Suspicion | undefined {
  const [{ name }, value, fn] = [variable, variable.one("value"), outermostFunction(variable)];
  const isLocal = variable.inside("function", "class")?.is("function") && !variable.inside("managed");
  if (!isLocal || !name || name.startsWith("_") || !value || variable.idioms.refusesUnused) return undefined;
  // A call may be there for its effect, and its result named only as a comment.
  if (
    value.is("await") ||
    (value.is("call") && !/^(?:len|sum|max|min|round|abs|sorted|size|count|map|filter)$/.test(value.name))
  )
    return undefined;
  const elsewhere = fn.source.text.slice(fn.start, variable.start) + fn.source.text.slice(value.end, fn.end);
  if (wordsIn(elsewhere).has(name) || wordsIn(value.text).has(name) || /\blocals\(|\beval\(|\busing /.test(elsewhere))
    return undefined;
  return { at: variable, message: `${cite(name)} is computed and never used: the unused variable is dead code.` };
}

function afterExit(block: Code): Suspicion | undefined {
  const statements = statementsOf(block);
  const exit = statements.findIndex((code) => code.is("return", "throw", "break", "continue"));
  // Declarations are hoisted, labels are jumped to, attributes choose by platform, and a `yield` makes a generator.
  const next =
    exit < 0
      ? undefined
      : statements
          .slice(exit + 1)
          .find((code) => code.is("statement", "return", "if", "loop") && !code.text.includes("yield"));
  const isLabelled = statements.slice(exit + 1).some(({ text }) => /^\w+:|^#\[/.test(text));
  return next && !isLabelled
    ? {
        at: next,
        message: "This is unreachable dead code: the statement above always leaves, so it never runs.",
        evidence: statements.slice(exit, exit + 1),
      }
    : undefined;
}

function neverTaken(branch: Code): Suspicion | undefined {
  const known = factsAt(branch);
  for (const fact of factsOf(branch.one("condition"), true)) {
    const reason = clampAgainst(fact) ?? known.find((earlier) => contradicts(earlier, fact))?.test;
    if (!reason) continue;
    const message = `${cite(reason)} on line ${reason.line} has already ruled this out, so the branch is unreachable dead code and its test is redundant.`;
    return { at: fact.test, message, evidence: [reason] };
  }
  return undefined;
}

/** Only tests of variables that never change, since anything else can differ the second time. */
function contradicts(earlier: Fact, { test, truth }: Fact): boolean {
  if (earlier.truth === truth || !earlier.test.equals(test) || test.find("self", "index").length > 0) return false;
  const isMeasure = (code: Code): boolean => /^(?:len|length|size|is_?empty)$/i.test(code.name);
  const between = test.source.text.slice(earlier.test.end, test.start);
  const parts = test.find("call", "member");
  const names = test.find("name").filter((name) => name.role !== "callee");
  const isShadowed = (name: Code): boolean => declarationOf(name) !== declarationOf(earlier.test, name.text);
  const isTouched = (name: Code): boolean =>
    isReassigned(name) || isShadowed(name) || (parts.length > 0 && wordsIn(between).has(name.text));
  return parts.every(isMeasure) && names.length > 0 && !names.some(isTouched) && !/await|yield|[Ll]ock/.test(between);
}

/** After `max(1, x)`, nothing is below 1. */
function clampAgainst(fact: Fact): Code | undefined {
  for (const { left, operator, right } of comparisonsOf(fact)) {
    const value = constantValueOf(left);
    const side = value?.is("call") ? { max: 1, min: -1 }[value.name.toLowerCase()] : undefined;
    const bound = value?.all("argument").find((argument) => argument.is("number"));
    if (!side || !bound || !right.is("number")) continue;
    const beyond = (Number(bound.text) - Number(right.text)) * side;
    const outward = side > 0 ? "<" : ">";
    if (operator === outward ? beyond >= 0 : (operator === "==" || operator === `${outward}=`) && beyond > 0)
      return value;
  }
  return undefined;
}
