import type { Code } from "../../../syntax/code/code.js";
import { type Comparison, comparisonsOf, factsOf } from "../../../syntax/code/conditions.js";
import { constantValueOf } from "../../../syntax/code/scopes.js";
import { cite, type Lead, type Suspicion } from "../lead.js";

/** Two tests of one value are joined so that the outcome is always the same. */
export const impossibleCondition: Lead = {
  rubric: "correctness",
  name: "impossible-condition",
  find: (scene) =>
    scene
      .fresh("binary")
      .filter(({ operator, holder }) => /^(?:&&|\|\|)$/.test(operator) && holder?.operator !== operator)
      .flatMap((condition) => settled(condition) ?? []),
};

function settled(condition: Code): Suspicion | undefined {
  const isAnd = condition.operator === "&&";
  const facts = factsOf(condition, isAnd);
  const compared = facts.flatMap(comparisonsOf).filter(({ left, right }) => literalOf(right) && !literalOf(left));
  const isSteady = ({ left }: Comparison): boolean =>
    left.find("call").every(({ name }) => /^(?:len|size|length|get\w+|hour|weekday)$/i.test(name));
  const clash = compared.find(
    (one) => isSteady(one) && compared.some((other) => one.left.equals(other.left) && excludes(one, other)),
  );
  const [outcome, meant] = isAnd
    ? ["never true: no value meets both tests", "or"]
    : ["always true: every value meets one of the tests", "and"];
  if (clash && condition.find("assign").length === 0) {
    return {
      at: condition,
      message: `This condition on ${cite(clash.left)} is ${outcome}. They should be joined by "${meant}".`,
    };
  }
  const bare = isAnd || condition.role !== "condition" ? undefined : condition.one("right");
  if (!bare?.is("string") || bare.has("template") || condition.one("left")?.operator !== "==") return undefined;
  return {
    at: condition,
    message: `This condition is always true: ${cite(bare)} stands alone, and is compared with nothing.`,
  };
}

function literalOf(code: Code): Code | undefined {
  const value = (code.is("name") && /^[A-Z]/.test(code.text) && constantValueOf(code)) || code;
  return value.is("number", "string") && !value.has("template") ? value : undefined;
}

function excludes(one: Comparison, other: Comparison): boolean {
  const [first, second] = [literalOf(one.right), literalOf(other.right)];
  if (one.operator === "==" && other.operator === "==") {
    return first?.kind === second?.kind && first?.text.replace(/["']/g, "") !== second?.text.replace(/["']/g, "");
  }
  const [low, high] = [Number(first?.text), Number(second?.text)];
  if (!one.operator.startsWith(">") || !other.operator.startsWith("<")) return false;
  return low > high || (low === high && (one.operator === ">" || other.operator === "<"));
}
