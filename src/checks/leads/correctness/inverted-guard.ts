import { partsOfName } from "../../../domain/words.js";
import type { Code } from "../../../syntax/code/code.js";
import {
  comparisonsOf,
  exitOf,
  type Fact,
  factsAt,
  isDereferenced,
  OPPOSITES,
  presenceOf,
  testsIn,
} from "../../../syntax/code/conditions.js";
import { awaited } from "../../../syntax/code/functions.js";
import { declarationOf } from "../../../syntax/code/scopes.js";
import { cite, type Fix, type Lead, replacing, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

const GOOD =
  /^(?:valid|validate|verify|verified|authori[sz]ed|authenticated|allowed|permitted|can|permission|access|supported|available|healthy|success|enough|admin|owner|active|matches)$/;
const BAD =
  /^(?:invalid|expired|revoked|banned|blocked|suspended|locked|closed|disabled|deleted|cancell?ed|failed|exceeded|empty|blank|full|stale|hidden|archived|inactive|ignored|excluded)$/;
const ABSENT = /not[ _]?found|no such|unknown|missing|required|(?:does ?n[o']t|not) exist|\b404\b/i;
const PRESENT = /already|duplicate|\btaken\b|\b409\b/i;
const REFUSAL = /\b[45]\d\d\b|err|exception|fail|denied|forbidden|unauthori[sz]ed|reject|abort/i;
const NOW = /^(?:now|utcnow|today|currentTimeMillis)$/i;

/** A test that refuses what it should let through. */
export const invertedGuard: Lead = {
  rubric: "correctness",
  name: "inverted-guard",
  witnessed: true,
  find: (scene) => [...usedWhenAbsent(scene), ...scene.fresh("if").flatMap((guard) => refusesWrongly(guard, scene))],
};

function usedWhenAbsent(scene: Scene): Suspicion[] {
  const isReturned = (code: Code): boolean =>
    code.idioms.returnsErrors === true && /^err$/.test(code.text) && !!code.inside("return");
  return scene.shown("name", "member").flatMap((use) => {
    if (!isDereferenced(use) && !isReturned(use)) return [];
    const fact = factsAt(use).find((known) => presenceOf(known)?.subject.equals(use));
    const presence = fact && presenceOf(fact);
    if (!fact || !presence || presence.isThere || !scene.isFresh(fact.test) || isSetBetween(use, fact.test)) return [];
    // What is false can still be an empty string or list, and a Go method can take nil.
    if (
      presence.byTruth &&
      (use.idioms.family !== "script" || !fact.test.inside("if")?.end || use.holder?.role === "callee")
    )
      return [];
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
  const isLoud = exit.is("throw") || REFUSAL.test(said);
  if (!isLoud && !/^continue|^return\s+(?:null|None|nil|false|False|undefined)\b/.test(exit.text)) return [];
  return testsIn(guard.one("condition")).flatMap((fact) => {
    const refused = scene.isFresh(fact.test) && wronglyRefused(fact, said, isLoud);
    if (!refused) return [];
    const message = `The test ${cite(fact.test)} looks inverted: it rejects ${refused}, and the opposite case is accepted.`;
    return { at: fact.test, message, evidence: [exit], fixes: [flipped(fact.test)], margin: isLoud ? 1 : 3 };
  });
}

/** What a guard turns away, if its names or its own complaint say that it should not. */
function wronglyRefused(fact: Fact, complaint: string, isLoud: boolean): string | undefined {
  const { truth } = fact;
  const test = awaited(fact.test);
  const found = isLoud ? isFound(fact) : undefined;
  if (found !== undefined && ABSENT.test(complaint) !== PRESENT.test(complaint)) {
    // "Already" is said of much besides duplicates, so it takes a look-up to mean one.
    if (found === ABSENT.test(complaint) && (found || !presenceOf(fact)))
      return found ? "what exists as missing" : "what is new as a duplicate";
  }
  const words = test.is("name", "member", "call") ? partsOfName(test.name) : [];
  if (words.some((word) => /^(?:not|no|un|non)$/.test(word)) || PRESENT.test(complaint)) return undefined;
  const [good, bad] = [words.find((word) => GOOD.test(word)), words.findLast((word) => BAD.test(word))];
  // Something left over is as good a reason to refuse as something missing.
  const isMeant =
    /^(?:empty|blank|closed)$/.test(bad ?? "") && !new RegExp(`${bad}|\\bno\\b|required`, "i").test(complaint);
  if (
    bad &&
    !truth &&
    !isMeant &&
    !new RegExp(`(?:not|n't|non|only|must|be) ?-?(?:yet |be |an? )?${bad}`, "i").test(complaint)
  ) {
    return `what is not ${bad}`;
  }
  if (good && !bad && truth && (isLoud || complaint.includes("continue")))
    return `the good case, where ${cite(test.name)} holds`;
  return wrongSide(fact);
}

function isFound(fact: Fact): boolean | undefined {
  const test = awaited(fact.test);
  if (/^(?:not )?in$/.test(test.operator)) return (test.operator === "in") === fact.truth;
  if (/^(?:has|includes|contains(?:_?key)?|exists\w*|ok|found)$/i.test(test.name)) return fact.truth;
  const presence = presenceOf(fact);
  const isFailure = partsOfName(presence?.subject.name ?? "").some((word) =>
    /^(?:err|error|errors|missing|unknown|required|no|not|is)$/.test(word),
  );
  return presence && !isFailure && presence.subject.is("name") ? presence.isThere : undefined;
}

/** A deadline that has not passed, or an amount that is within its limit. */
function wrongSide(fact: Fact): string | undefined {
  const wordsOf = (code: Code): string[] => code.find("name", "word").flatMap(({ text }) => partsOfName(text));
  const has = (code: Code, word: RegExp): boolean =>
    !code.is("binary") && wordsOf(code).some((part) => word.test(part));
  for (const { left, operator, right } of comparisonsOf(fact)) {
    const [isAbove, isBelow] = [operator.startsWith(">"), operator.startsWith("<")];
    const isNow = right.find("name", "word").some(({ text }) => NOW.test(text) || text === "time");
    if (isAbove && isNow && has(left, /^(?:expir\w+|deadline)$/)) return "what is still live as expired";
    if (left.is("number") || has(left, /^(?:max|maximum|limit|capacity|quota|min|minimum)$/)) continue;
    if (isBelow && has(right, /^(?:max|maximum|limit|capacity|quota)$/)) return "what is within the limit";
    if (isAbove && has(right, /^(?:min|minimum)$/)) return "what is above the minimum";
  }
  return undefined;
}

function flipped(test: Code): Fix {
  const outer = test.holder?.is("await") ? test.holder : test;
  const [left, right, name] = [test.one("left"), test.one("right"), test.one("name")];
  if (outer.holder?.is("not")) return replacing(outer.holder, outer.holder.text.replace(/^(?:!|not)\s*/, ""));
  if (left && right) {
    const operator = test.source.text.slice(left.end, right.start).trim();
    const turned = {
      is: "is not",
      "is not": "is",
      "===": "!==",
      "!==": "===",
      "<": ">",
      ">": "<",
      "<=": ">",
      ">=": "<",
    }[operator];
    return replacing({ start: left.end, end: right.start }, ` ${turned ?? OPPOSITES[operator] ?? operator} `);
  }
  if (name && /^is_(?:some|none)$/.test(name.text))
    return replacing(name, name.text === "is_some" ? "is_none" : "is_some");
  return replacing({ start: outer.start, end: outer.start }, test.idioms.not);
}
