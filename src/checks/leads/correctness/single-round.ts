import type { Code } from "../../../syntax/code/code.js";
import { exitOf, statementsOf } from "../../../syntax/code/conditions.js";
import { cite, type Lead, type Suspicion } from "../lead.js";

/** A loop that gathers or searches leaves in its first round on every path. */
export const singleRound: Lead = {
  rubric: "correctness",
  name: "single-round",
  find: (scene) => scene.shown("loop").flatMap((loop) => endsAtOnce(loop) ?? []),
};

function endsAtOnce(loop: Code): Suspicion | undefined {
  const [body, collection] = [loop.one("body"), loop.one("collection")];
  const last = statementsOf(body).at(-1);
  if (!body || !last || (!collection && !loop.one("step")) || body.own("continue").length > 0) return undefined;
  const branches = last.is("if") && last.all("else").length === 1 ? [last.one("then"), last.one("else")] : [];
  const bothLeave = branches.length > 0 && branches.every((branch) => exitOf(branch)?.is("return"));
  const exit = bothLeave ? exitOf(branches[1]) : exitOf(body);
  // Taking only the first item is an idiom, and it neither tests nor adds up.
  const expectsMore =
    bothLeave ||
    statementsOf(body).some((code) => code.is("if") || /^[^\n]*(?:\+=|\.(?:append|push|add)\()/.test(code.text));
  if (!exit?.is("return") || !expectsMore) return undefined;
  return {
    at: exit,
    message: `This return is inside the loop on every path, so only the first item of ${cite(collection ?? "the loop")} is ever considered; it belongs after the loop.`,
    evidence: [loop],
  };
}
