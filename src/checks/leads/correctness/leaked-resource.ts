import type { Code } from "../../../syntax/code/code.js";
import { type Fact, factsAt, presenceOf, statementsOf } from "../../../syntax/code/conditions.js";
import { awaited, baseOf, calleeText } from "../../../syntax/code/functions.js";
import { isReassigned, usesOf } from "../../../syntax/code/scopes.js";
import { cite, type Lead, type Suspicion } from "../lead.js";

const RELEASES = /^(?:close\w*|release\w*|end|destroy|dispose|quit|stop|putconn|disconnect|shutdown)$/i;
// These use what they are given and leave it open.
const ONLY_USES =
  /read|load|decod|encod|scan|copy|pars|dump|writ|print|stat|digest|hash|update|iter|list|next|sum|len|json/i;
// Further on, too much can have happened to it to be sure.
const MAX_LINES_APART = 40;
const LOCKS = /^(?:R?Lock|lock|acquire)$/;
const UNLOCKS = /^(?:R?Unlock|unlock|release)$/;

/** Something is opened or locked, and on some path never released. */
export const leakedResource: Lead = {
  rubric: "correctness",
  name: "leaked-resource",
  families: ["script", "python", "go", "java"],
  find: (scene) => [
    ...scene.shown("variable").flatMap((variable) => leak(variable) ?? []),
    ...scene.shown("statement").flatMap((statement) => heldLock(statement) ?? []),
  ],
};

function leak(variable: Code): Suspicion | undefined {
  const [target, value, fn] = [variable.one("target"), variable.one("value"), variable.inside("function")];
  if (!target?.is("name") || !value || !fn || variable.inside("managed")) return undefined;
  const opener = openerIn(awaited(value));
  if (!opener || fn.name === "main" || /^(?:await )?using /.test(variable.parent?.text ?? "")) return undefined;
  if (isReassigned(target)) return undefined;
  const uses = usesOf(variable, target.text);
  // Returning it hands the duty to the caller.
  const isHandedOver = (use: Code): boolean => isReleased(use) || !!use.holder?.is("return");
  const releases = uses.filter(isHandedOver);
  if (target.text === "_" || uses.some((use) => !isHandedOver(use) && escapes(use, fn))) return undefined;
  const opened = `${cite(target)}, from ${cite(calleeText(opener))},`;
  if (releases.length === 0) {
    const part = /http|lient/.test(calleeText(opener)) ? "its response body" : "it";
    const message = `${opened} is never released: nothing closes ${part}, so each call leaks a handle or connection.`;
    return { at: variable, message };
  }
  const exit = exitBefore(releases, variable);
  const message = `${opened} is not closed when line ${exit?.line} returns early, so that path leaks a handle or connection.`;
  return exit && { at: exit, message, evidence: [variable] };
}

/** Also inside a wrapper, as in `new BufferedReader(new FileReader(path))`. */
function openerIn(value: Code): Code | undefined {
  if (!value.is("call")) return undefined;
  if (value.idioms.opens?.test(calleeText(value)))
    return value.all("argument").some((code) => code.is("function")) ? undefined : value;
  return value.has("new") && /Reader|Writer|Stream|Scanner/.test(value.name)
    ? value.all("argument").map(openerIn).find(Boolean)
    : undefined;
}

function isReleased(use: Code): boolean {
  const call = use.inside("call");
  const isClosed = !!call && RELEASES.test(call.name) && (baseOf(call) === use || use.role === "argument");
  return isClosed || (!!use.inside("managed") && !isOnlyUsedByManaged(use));
}

/** `try (Statement s = conn.prepare())` closes the statement and not the connection. */
function isOnlyUsedByManaged(use: Code): boolean {
  return use.role === "object" && !!use.inside("variable");
}

function escapes(use: Code, fn: Code): boolean {
  if (use.inside("function") !== fn && !use.inside("function")?.holder?.is("call")) return true;
  const value =
    use.role === "object" && /^(?:Body|readable|writable|fd)$/.test(use.holder?.name ?? "") ? (use.holder ?? use) : use;
  const { role, holder } = value;
  if (role === "object" || role === "collection" || role === "condition" || holder?.is("binary", "not")) return false;
  if (role !== "argument" || !holder) return true;
  // A wrapper that leaves the function takes it along.
  const isWrapper = holder.has("new") || /^(?:new|create|_)|(?:Reader|Writer|Stream)$/i.test(holder.name);
  const wrappers = holder.holder?.is("variable") && holder.holder.name ? usesOf(holder.holder) : [holder];
  const leaves = (wrapper: Code): boolean =>
    wrapper.role !== "object" && wrapper.inside("return", "loop")?.kind === "return";
  return !ONLY_USES.test(holder.name) || (isWrapper && wrappers.some(leaves));
}

/** A return between the opening and every release, other than for the opening's own failure. */
function exitBefore(releases: readonly Code[], opening: Code): Code | undefined {
  const fn = opening.inside("function");
  const isSure = (release: Code): boolean =>
    release.inside("function") !== fn || release.ancestors().some((code) => code.role === "finally" && !!code.holder);
  const [first] = releases.filter((release) => isSure(release) || release.inside("managed"));
  const last = first ? (first.ancestors().find((code) => code.role === "finally")?.holder ?? first) : releases.at(-1);
  const isCovered = (exit: Code): boolean =>
    releases.some((release) => release.start < exit.end && !!release.inside("block")?.contains(exit));
  const exits =
    opening
      .inside("block")
      ?.own("return")
      .filter(({ line }) => line - opening.line <= MAX_LINES_APART) ?? [];
  return exits.find(
    (exit) =>
      exit.start > opening.end && exit.end <= (last?.start ?? 0) && !isCovered(exit) && !isOwnFailure(exit, opening),
  );
}

/** The guard straight after an opening, which leaves because nothing was opened. */
function isOwnFailure(exit: Code, opening: Code): boolean {
  const next = statementsOf(opening.inside("block")).find(({ start }) => start >= opening.end);
  const names = opening.all("target").map(({ text }) => text);
  const saysSo = (fact: Fact): boolean => {
    const presence = presenceOf(fact);
    const position = names.indexOf(presence?.subject.text ?? "");
    // The error comes after the resource, and is there when the resource is not.
    if (position >= 0) return presence?.isThere === position > 0;
    return fact.truth && fact.test.find("name").some(({ text }) => names.lastIndexOf(text) > 0);
  };
  return (!!next?.contains(exit) || opening.role === "start") && factsAt(exit).some(saysSo);
}

function heldLock(statement: Code): Suspicion | undefined {
  const call = awaited(statement.one("value") ?? statement);
  const lock = call.is("call") && LOCKS.test(call.name) ? call.one("object") : undefined;
  const calls = lock ? (statement.inside("function")?.find("call") ?? []) : [];
  const releases = calls.filter(
    (other) => UNLOCKS.test(other.name) && other.start > call.start && other.one("object")?.equals(lock),
  );
  const exit = lock && releases.length > 0 ? exitBefore(releases, statement) : undefined;
  const message = `${cite(lock ?? "")} is still locked when line ${exit?.line} returns early. It is never unlocked or released, so the next caller deadlocks.`;
  return exit && { at: exit, message, evidence: [statement] };
}
