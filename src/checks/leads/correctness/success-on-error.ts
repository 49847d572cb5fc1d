import type { Code } from "../../../syntax/code/code.js";
import { exitOf, factsOf, presenceOf, statementsOf } from "../../../syntax/code/conditions.js";
import { resultsOf, typeTextOf } from "../../../syntax/code/functions.js";
import { cite, type Lead, replacing, type Suspicion } from "../lead.js";

const SUCCESS_KEY = /^["']?(?:ok|success|succeeded|saved|sent)["']?$/;
const SWALLOWED = "so the error is swallowed, and the caller is told that it succeeded although it failed";

/** The branch that handles a failure reports success. */
export const successOnError: Lead = {
  rubric: "correctness",
  name: "success-on-error",
  witnessed: true,
  find: (scene) =>
    scene
      .fresh("if", "catch")
      .flatMap((branch) => (branch.is("if") ? nilForError(branch) : successInHandler(branch)) ?? [])
      .filter(({ at }) => scene.isFresh(at)),
};

function nilForError(guard: Code): Suspicion | undefined {
  const [fn, branch] = [guard.inside("function"), guard.one("then")];
  if (!guard.idioms.returnsErrors || !fn || !/\berror\)?$/.test(typeTextOf(fn))) return undefined;
  const [fact, ...more] = factsOf(guard.one("condition"), true);
  const presence = fact && more.length === 0 ? presenceOf(fact) : undefined;
  const values = exitOf(branch)?.all("value") ?? [];
  const last = values.at(-1);
  if (!presence?.isThere || !/^(?:err|\w+Err)$/.test(presence.subject.text) || !last?.is("null")) return undefined;
  const { subject } = presence;
  // An error that gives way to a default was handled, and one that is logged may have been.
  const isUsed = branch?.find("name").some((name) => name.equals(subject));
  const isZero = (value: Code): boolean => /^(?:nil|0|""|[\w.]+\{\}|[\w.]*(?:Fail|Error|Invalid)\w*)$/.test(value.text);
  if (!values.every(isZero) || branch?.find("comment").some(({ line }) => line === last.line)) return undefined;
  return {
    at: last,
    message: `When ${cite(subject)} is set, this returns nil as the error, ${SWALLOWED}.`,
    evidence: [guard],
    fixes: [replacing(last, subject.text)],
    priority: isUsed ? "minor" : "important",
    margin: isUsed ? 5 : 2,
  };
}

function successInHandler(handler: Code): Suspicion | undefined {
  const [fn, body] = [handler.inside("function"), handler.one("body")];
  const exit = exitOf(body);
  const result = exit?.is("return")
    ? exit.one("value")
    : handler.idioms.family === "rust"
      ? statementsOf(body).at(-1)
      : undefined;
  if (!fn || !result) return undefined;
  const error = handler.one("target")?.find("name")[0] ?? handler.one("condition")?.one("target")?.find("name")[0];
  if (result.text === "Ok(())") {
    const fix = error && !error.text.startsWith("_") ? replacing(result, `Err(${error.text}.into())`) : undefined;
    const fixes = fix ? [fix, { ...fix, text: `Err(${error?.text})` }] : [];
    return (
      fix && {
        at: result,
        message: `The error branch returns \`Ok\`, ${SWALLOWED}.`,
        evidence: [handler],
        fixes,
        margin: 1,
      }
    );
  }
  const flag = successIn(result);
  const others = resultsOf(fn).filter((other) => !handler.contains(other));
  // With no way to report failure, the function's answer means nothing.
  if (!flag || others.length === 0 || !others.some(successIn)) return undefined;
  if (flag === result && !others.every(successIn)) return undefined;
  return {
    at: flag,
    message: `The branch that catches the error returns ${cite(result)}, as success does, ${SWALLOWED}.`,
    evidence: [handler],
    fixes: [replacing(flag, flag.text === "True" ? "False" : "false")],
    margin: 0,
  };
}

function successIn(result: Code): Code | undefined {
  const isTrue = (code?: Code): boolean => !!code?.is("boolean") && /^true$/i.test(code.text);
  if (isTrue(result)) return result;
  return result
    .find("pair")
    .find((pair) => SUCCESS_KEY.test(pair.name) && isTrue(pair.one("value")))
    ?.one("value");
}
