import type { Code } from "../../../syntax/code/code.js";
import { factsAt } from "../../../syntax/code/conditions.js";
import { asLength, type Limit, limitsOf, startOf, withOffset } from "../../../syntax/code/counters.js";
import { declarationOf } from "../../../syntax/code/scopes.js";
import { cite, type Fix, type Lead, replacing, type Suspicion } from "../lead.js";

const PAST_THE_END = "reads past the end, out of bounds by one";

/** An index can go one past what its loop or guard allows. */
export const offByOne: Lead = {
  rubric: "correctness",
  name: "off-by-one",
  witnessed: true,
  find: (scene) => scene.shown("index", "call").flatMap((access) => overrun(access) ?? []),
};

function overrun(access: Code): Suspicion | undefined {
  const isGetter = access.idioms.family === "java" && /^(?:get|charAt)$/.test(access.name);
  const [object, key] = [access.one("object"), isGetter ? access.one("argument") : access.one("key")];
  if (!object || !key || toleratesAbsence(access)) return undefined;
  const whole = key.is("name") ? undefined : asLength(key);
  if (whole?.of.equals(object) && whole.offset === 0 && access.role !== "target") {
    const message = `${cite(access)} ${PAST_THE_END}: the last index is the length minus one.`;
    return { at: access, message, fixes: [replacing(key, `${key.text} - 1`)], margin: 0 };
  }
  const [counter, offset] = withOffset(key);
  if (!counter.is("name", "member") || movesOddly(access, counter)) return undefined;
  const limits = limitsOf(counter);
  const own = limits?.filter(({ of }) => of.equals(object)) ?? [];
  const [limit] = own;
  if (limit && own.length === limits?.length && own.every((one) => one.offset + offset === 0)) {
    return {
      at: access,
      message: `${cite(limit.setBy)} lets ${cite(counter)} go one too far, so at the last step ${cite(access)} ${PAST_THE_END}.`,
      evidence: [limit.setBy],
      fixes: [...tightened(limit), replacing(key, offset === 1 ? counter.text : `${key.text} - 1`)],
      margin: -1,
    };
  }
  const start = startOf(counter);
  const isGuarded = factsAt(access).some(({ test }) => test.role !== "condition" || !test.holder?.is("loop"));
  if (offset !== -1 || start?.text !== "0" || isGuarded || access.idioms.wrapsIndexes) return undefined;
  const message = `${cite(counter)} starts at 0, so at the first step ${cite(access)} reads before the start, out of bounds by one.`;
  return { at: access, message, evidence: [start], fixes: [replacing(start, "1")], margin: -1 };
}

/** In JavaScript, code that looks ahead often expects to find nothing there. */
function toleratesAbsence(access: Code): boolean {
  const { holder, role } = access;
  if (!access.idioms.readsPastEnd) return !!access.inside("try")?.one("handler") && !!access.idioms.wrapsIndexes;
  const isAsked =
    role === "condition" || !!holder?.is("not") || /^(?:[=!]=|\?\?|\|\||&&)$/.test(holder?.operator ?? "");
  const kept = holder?.is("variable") ? holder.name : "";
  const isAskedLater =
    !!kept &&
    new RegExp(`[(!]${kept}\\b\\s*[)&|=!?]|\\b${kept} ?(?:\\?|[=!]==|&&)`).test(access.inside("block")?.text ?? "");
  return (
    isAsked ||
    isAskedLater ||
    role === "target" ||
    (role === "argument" && access.one("key")?.operator === "+") ||
    !!holder?.has("optional")
  );
}

function movesOddly(access: Code, counter: Code): boolean {
  const scope = declarationOf(counter)?.inside("loop")?.one("body") ?? access.inside("block");
  const moves = scope?.find("assign").filter((assign) => assign.one("target")?.equals(counter)) ?? [];
  const step = declarationOf(counter)?.inside("loop")?.one("step");
  // A loop that takes its items in pairs reads the second on purpose.
  const strides = [...moves, ...(step?.find("assign") ?? [])].some(
    (move) => Number(move.one("value")?.text) > 1 && move.operator === "+=",
  );
  return strides || moves.some(({ start }) => start < access.start);
}

function tightened({ setBy, bound }: Limit): Fix[] {
  if (!bound) return [];
  const sign = /<=|>=|\.\.=|[<>]/.exec(setBy.text);
  const tighter = sign && { "<=": "<", ">=": ">", "..=": ".." }[sign[0]];
  const shorter = withOffset(bound)[1] === 1 ? withOffset(bound)[0].text : `${bound.text} - 1`;
  if (!sign) return [replacing(bound, shorter)];
  const at = { start: setBy.start + sign.index, end: setBy.start + sign.index + sign[0].length };
  // A guard that leaves says the opposite of a loop's condition.
  return [
    tighter ? replacing(at, tighter) : replacing(bound, shorter),
    ...(tighter ? [] : [replacing(at, `${sign[0]}=`)]),
  ];
}
