import { partsOfName } from "../../domain/words.js";
import type { Code } from "../../syntax/code/code.js";
import { comparisonsOf, type Fact, presenceOf } from "../../syntax/code/conditions.js";
import { awaited } from "../../syntax/code/functions.js";
import { constantValueOf } from "../../syntax/code/scopes.js";
import { cite } from "./lead.js";

const GOOD =
  /^(?:valid|verify|verified|authori[sz]ed|authenticated|allowed|permitted|supported|available|healthy|success|enough|admin|owner|active|matches)$/;
const BAD =
  /^(?:invalid|expired|revoked|banned|blocked|suspended|locked|closed|disabled|deleted|cancell?ed|failed|exceeded|empty|blank|stale|hidden|archived|inactive|ignored|excluded)$/;
const ABSENT = /not[ _]?found|no such|unknown|missing|required|(?:does ?n[o']t|not) exist|\b404\b/i;
const PRESENT = /already|duplicate|\btaken\b|\b409\b/i;
const MAX_PREDICATE_WORDS = 2;
const NOW = /^(?:now|utcnow|today|currentTimeMillis)$/i;

/** What a guard turns away, if its names or its own complaint say that it should not. */
export function wronglyRefused(fact: Fact, complaint: string, isLoud: boolean): string | undefined {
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
  // A predicate is named `isActive`, `token_expired`, `hasAccess` or `verifySignature`.
  const [first = "", last = ""] = [words[0], words.at(-1)];
  const grants = /^(?:has|can)$/.test(first) && /^(?:access|permission|role|edit|view|manage|delete)$/.test(last);
  const good = grants || GOOD.test(last) || first === "verify";
  const bad = BAD.test(last) && words.length <= MAX_PREDICATE_WORDS ? last : undefined;
  if (bad && !truth && !insistsOn(bad, complaint)) return `what is not ${bad}`;
  if (good && !bad && truth && (isLoud || complaint.includes("continue")))
    return `the good case, where ${cite(test.name)} holds`;
  return wrongSide(fact);
}

/** Whether a guard means to refuse all that is not in some state, as with "must be empty". */
function insistsOn(state: string, complaint: string): boolean {
  if (new RegExp(`(?:not|n't|non|only|must|be) ?-?(?:yet |be |an? )?${state}`, "i").test(complaint)) return true;
  // Something left over is as good a reason to refuse as something missing.
  return /^(?:empty|blank|closed)$/.test(state) && !new RegExp(`${state}|\\bno\\b|required`, "i").test(complaint);
}

function isFound(fact: Fact): boolean | undefined {
  const test = awaited(fact.test);
  if (/^(?:not )?in$/.test(test.operator)) return (test.operator === "in") === fact.truth;
  if (/^(?:has|includes|contains(?:_?key)?|exists\w*|ok|found)$/i.test(test.name)) return fact.truth;
  const presence = presenceOf(fact);
  const isFailure = partsOfName(presence?.subject.name ?? "").some((word) =>
    /^(?:err|error|errors|missing|unknown|required|no|not|is)$/.test(word),
  );
  return presence && !isFailure && wasLookedUp(presence.subject) ? presence.isThere : undefined;
}

function wasLookedUp(subject: Code): boolean {
  const value = constantValueOf(subject);
  return !!value && awaited(value).is("call", "index");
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
    if (wordsOf(left).length === 0 || has(left, /^(?:max|maximum|limit|capacity|quota|min|minimum)$/)) continue;
    if (isBelow && has(right, /^(?:max|maximum|limit|capacity|quota)$/)) return "what is within the limit";
    if (isAbove && has(right, /^(?:min|minimum)$/)) return "what is above the minimum";
  }
  return undefined;
}
