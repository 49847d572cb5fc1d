import type { Code } from "../../../syntax/code/code.js";
import {
  exitOf,
  factsAt,
  factsOf,
  isDereferenced,
  OPPOSITES,
  presenceOf,
  statementsOf,
} from "../../../syntax/code/conditions.js";
import { declarationOf } from "../../../syntax/code/scopes.js";
import { cite, type Fix, type Lead, replacing, type Suspicion } from "../lead.js";
import { wronglyRefused } from "../refusals.js";
import type { Scene } from "../scene.js";

const REFUSAL = /\b[45]\d\d\b|err|exception|fail|denied|forbidden|unauthori[sz]ed|reject|abort/i;

const MAX_REFUSAL_STATEMENTS = 2;
// An inverted comparison is more often the wrong way round than its exact opposite.
const TURNED: Record<string, string> = { is: "is not", "is not": "is", "===": "!==", "!==": "===", "<": ">", ">": "<" };

/** A test that refuses what it should let through. */
export const invertedGuard: Lead = {
  rubric: "correctness",
  name: "inverted-guard",
  witnessed: true,
  find: (scene) => [...usedWhenAbsent(scene), ...scene.fresh("if").flatMap((guard) => refusesWrongly(guard, scene))],
};

function usedWhenAbsent(scene: Scene): Suspicion[] {
  const isReturned = (code: Code): boolean =>
    code.idioms.returnsErrors === true &&
    code.text === "err" &&
    !!code
      .inside("return")
      ?.all("value")
      .every((value) => !value.is("name") || value === code);
  return scene.shown("name", "member").flatMap((use) => {
    if (!isDereferenced(use) && !isReturned(use)) return [];
    const fact = factsAt(use).find((known) => presenceOf(known)?.subject.equals(use));
    const presence = fact && presenceOf(fact);
    if (!fact || !presence || presence.isThere || !scene.isFresh(fact.test) || isSetBetween(use, fact.test)) return [];
    // What is false can still be an empty string or list, which has methods.
    if (presence.byTruth && (use.idioms.family !== "script" || use.holder?.role === "callee")) return [];
    if (use.idioms.family === "rust" && !/^(?:unwrap|expect)$/.test(use.holder?.name ?? "")) return [];
    if (!isDereferenced(use) && !fact.test.inside("if")?.one("then")?.contains(use)) return [];
    const effect = isDereferenced(use)
      ? `uses it, which ${use.idioms.nullError}`
      : "returns it as a failure, while a real error is ignored";
    const message = `The test is inverted: only when ${cite(use)} is ${use.idioms.nothing} does line ${use.line} run, and it ${effect}.`;
    return {
      at: fact.test,
      message,
      evidence: [use],
      fixes: [flipped(fact.test)],
      margin: isDereferenced(use) ? 0 : 3,
    };
  });
}

function isSetBetween(use: Code, test: Code): boolean {
  const writes = (use.inside("function") ?? use.root).find("assign", "variable", "statement");
  const between = writes.filter(({ start, end }) => start > test.start && end <= use.start);
  const isLocal = use.is("name") && declarationOf(use)?.inside("function") === use.inside("function");
  const mayWrite = (code: Code): boolean =>
    code.is("statement") ? !isLocal : code.all("target").some(({ text }) => use.text.startsWith(text));
  return between.some(mayWrite);
}

function refusesWrongly(guard: Code, scene: Scene): Suspicion[] {
  const exit = exitOf(guard.one("then"));
  const said = guard.one("then")?.text ?? "";
  if (!exit?.is("throw", "return", "continue") || guard.one("else")) return [];
  if (statementsOf(guard.one("then")).length > MAX_REFUSAL_STATEMENTS) return [];
  const isLoud = exit.is("throw") || REFUSAL.test(said);
  if (!isLoud && !/^continue|^return\s+(?:null|None|nil|false|False|undefined)\b/.test(exit.text)) return [];
  // Only a test that is enough to refuse. Beside another, it may just narrow the case.
  return factsOf(guard.one("condition"), false).flatMap(({ test, truth }) => {
    const fact = { test, truth: !truth };
    const refused = scene.isFresh(fact.test) && wronglyRefused(fact, said, isLoud);
    if (!refused) return [];
    const message = `The test ${cite(fact.test)} looks inverted: it rejects ${refused}, and the opposite case is accepted.`;
    return { at: fact.test, message, evidence: [exit], fixes: [flipped(fact.test)], margin: isLoud ? 1 : 3 };
  });
}

function flipped(test: Code): Fix {
  const outer = test.holder?.is("await") ? test.holder : test;
  const [left, right, name] = [test.one("left"), test.one("right"), test.one("name")];
  if (outer.holder?.is("not")) return replacing(outer.holder, outer.holder.text.replace(/^(?:!|not)\s*/, ""));
  if (left && right) {
    const operator = test.source.text.slice(left.end, right.start).trim();
    return replacing({ start: left.end, end: right.start }, ` ${TURNED[operator] ?? OPPOSITES[operator] ?? operator} `);
  }
  if (name && /^is_(?:some|none)$/.test(name.text))
    return replacing(name, name.text === "is_some" ? "is_none" : "is_some");
  return replacing({ start: outer.start, end: outer.start }, test.idioms.not);
}
