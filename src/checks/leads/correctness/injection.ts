import type { Code } from "../../../syntax/code/code.js";
import { factsAt } from "../../../syntax/code/conditions.js";
import { awaited, calleeText, typeTextOf } from "../../../syntax/code/functions.js";
import { constantValueOf, declarationOf } from "../../../syntax/code/scopes.js";
import { type Built, builtBy, contentOf, HOLE, SQL } from "../../../syntax/code/strings.js";
import { isNumericType } from "../../../syntax/code/types.js";
import { cite, type Lead, type Suspicion } from "../lead.js";

// Where a value goes. A table's name cannot be a parameter, so building one in is often the only way.
const VALUE_PLACE = /(?:[=<>]|\b(?:like|values\s*\((?:[^)]*,)?))\s*$|'[^'\s]*$/i;
const ORDER_PLACE = /\border\s+by\s+$/i;
const CLAUSE = /^\s*(?:where|and|or)\s+[\w.()]+\s*(?:[=<>]+|i?like)\s*/i;
const KEEPS_TEXT =
  /^(?:trim\w*|strip|lower|upper|to_?(?:lower|upper)(?:case)?|to_?string|display|str|as_str|get\w*|\w*value|param|query|header|join|decode|json)$/i;
const REQUEST = /^(?:req|request|r|ctx|params|query|body|form|event)$/;
const MAX_DEPTH = 6;

/** Outside input is built into SQL or a shell command. */
export const injection: Lead = {
  rubric: "correctness",
  name: "injection",
  find: (scene) =>
    scene
      .fresh("string", "binary", "call")
      .filter(({ holder }) => holder?.operator !== "+" && !holder?.has("template"))
      .flatMap((code) => {
        const built = builtBy(code);
        return (built && built.values.length > 0 && (intoSql(built) ?? intoShell(built))) || [];
      }),
};

function intoSql({ code, text, values }: Built): Suspicion | undefined {
  const continuesQuery =
    CLAUSE.test(text) &&
    !!code
      .inside("function")
      ?.find("string")
      .some((one) => SQL.test(contentOf(one)));
  if ((!SQL.test(text) && !continuesQuery) || code.parent?.has("template") || isMessage(code)) return undefined;
  const before = text.split(HOLE).map((_, index, pieces) => pieces.slice(0, index + 1).join("?"));
  const value = values.find((one, index) => {
    const [place, origin] = [before[index] ?? "", originOf(one)];
    const isQuoted = (place.match(/'/g)?.length ?? 0) % 2 === 1;
    if (ORDER_PLACE.test(place)) return !!origin && REQUEST.test(origin.name);
    return !!origin && (isQuoted || (VALUE_PLACE.test(place) && !place.endsWith("'")));
  });
  const remedy = "which allows SQL injection; pass it as a bound parameter";
  return value && finding(value, `is concatenated or interpolated into the SQL string, ${remedy}`);
}

function isMessage(code: Code): boolean {
  return (
    !!code.inside("throw") ||
    /^(?:log|print|warn|info|debug|error)/i.test(code.holder?.is("call") ? code.holder.name : "")
  );
}

function intoShell({ code, text, values }: Built): Suspicion | undefined {
  const kept = code.holder?.is("variable") ? code.holder.name : undefined;
  const carriers = kept
    ? (code
        .inside("function")
        ?.find("name")
        .filter((name) => name.text === kept) ?? [])
    : [code];
  // A command that is handed in whole is the caller's own.
  if (!carriers.some(goesToShell) || !/\w/.test(text.split(HOLE)[0] ?? "")) return undefined;
  const value = values.find((one) => originOf(one));
  const remedy = "so its spaces and metacharacters allow command injection; pass a list of arguments without a shell";
  return value && finding(value, `is interpolated into a shell command, ${remedy}`);
}

function goesToShell(carrier: Code): boolean {
  const call = carrier.inside("call");
  if (!call || carrier.role === "object") return false;
  const callee = constantValueOf(call.one("callee") ?? call)?.text ?? calleeText(call);
  if (call.one("argument") === carrier && call.idioms.shell?.test(callee)) return true;
  const before = call.source.text.slice(call.start, carrier.start);
  const hasShellOption = call
    .find("pair")
    .some((pair) => pair.name === "shell" && /^true$/i.test(pair.one("value")?.text ?? ""));
  return (
    (hasShellOption && call.one("argument") === carrier) ||
    /(?:sh|cmd)["'].*["'](?:-l?c|\/[cC])["']\W*(?:arg\W*)?$/s.test(before)
  );
}

function finding(value: Code, fault: string): Suspicion {
  const origin = originOf(value);
  return {
    at: value,
    priority: "critical",
    message: `${cite(value)} comes from outside and ${fault}.`,
    evidence: origin && [origin],
  };
}

/** The parameter that some text comes from, unless it was checked, escaped or turned into a number on the way. */
function originOf(code: Code | undefined, depth = 0): Code | undefined {
  if (!code || depth > MAX_DEPTH) return undefined;
  const value = awaited(code);
  const from = (parts: readonly (Code | undefined)[]): Code | undefined =>
    parts.map((part) => originOf(part, depth + 1)).find(Boolean);
  if (isVetted(value)) return undefined;
  if (value.is("call"))
    return KEEPS_TEXT.test(value.name) ? from([value.one("object") ?? value.one("argument")]) : undefined;
  if (value.is("member")) return /^(?:length|size|count)$/.test(value.name) ? undefined : from([value.one("object")]);
  if (value.is("index")) return from([value.one("object")]);
  if (value.is("binary"))
    return /^(?:\+|\/|\|\||\?\?)$/.test(value.operator) ? from([value.one("left"), value.one("right")]) : undefined;
  if (value.is("string")) return from(value.all("part"));
  const owner = value.is("name") ? declarationOf(value) : undefined;
  if (owner?.is("parameter"))
    return isNumericType(typeTextOf(owner)) || owner.inside("function")?.holder?.name === "map" ? undefined : owner;
  if (owner?.is("import") || owner?.is("binding")) return value.text === "request" ? owner : undefined;
  return owner && !isNumericType(typeTextOf(owner)) ? from([owner.one("value") ?? owner.one("collection")]) : undefined;
}

/** A guard that looks it up in a list or holds it against a pattern. */
function isVetted(value: Code): boolean {
  return factsAt(value).some(
    ({ test }) =>
      (/in$/.test(test.operator) || /includes|contains|has|match|test|valid|allow|safe/i.test(test.name)) &&
      test.find(value.kind).some((part) => part.equals(value) && part.role !== "object"),
  );
}
