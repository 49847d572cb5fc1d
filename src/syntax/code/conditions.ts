import type { Code } from "./code.js";

/** A test, and what it came to. */
export interface Fact {
  test: Code;
  truth: boolean;
}

export const OPPOSITES: Readonly<Record<string, string>> = {
  "==": "!=",
  "!=": "==",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
  in: "not in",
  "not in": "in",
};
const MIRRORED: Readonly<Record<string, string>> = { "<": ">", ">": "<", "<=": ">=", ">=": "<=" };

/** What must be so if `test` came to `truth`. */
export function factsOf(test: Code | undefined, truth: boolean): Fact[] {
  if (!test) return [];
  if (test.is("not")) return factsOf(test.one("value"), !truth);
  if (test.operator !== (truth ? "&&" : "||")) return [{ test, truth }];
  return [test.one("left"), test.one("right")].flatMap((side) => factsOf(side, truth));
}

/** What the branches, loops and earlier guards of its function establish where some code runs. */
export function factsAt(code: Code): Fact[] {
  return code.ancestors().flatMap((around) => {
    const plays = (role: "then" | "else" | "body" | "right"): boolean => !!around.one(role)?.contains(code);
    const condition = around.one("condition");
    if (around.is("if") && plays("then")) return factsOf(condition, true);
    if (around.is("if") && around.all("else").some((branch) => branch.contains(code))) return factsOf(condition, false);
    if (around.is("loop") && plays("body")) return [...factsOf(condition, true), ...filtersOf(around)];
    if (around.is("binary") && plays("right") && /^(?:&&|\|\|)$/.test(around.operator)) {
      return factsOf(around.one("left"), around.operator === "&&");
    }
    const guards = around.all("item").filter((item) => item.end <= code.start && isGuard(item));
    return guards.flatMap((guard) => factsOf(guard.one("condition"), false));
  });
}

function filtersOf(loop: Code): Fact[] {
  return loop.has("expression")
    ? loop.children.flatMap((child) => (child.is("statement") ? factsOf(child.one("condition"), true) : []))
    : [];
}

export function isGuard(code: Code): boolean {
  return code.is("if") && !!exitOf(code.one("then"));
}

export function statementsOf(branch: Code | undefined): readonly Code[] {
  return branch?.is("block") ? branch.all("item").filter(({ text }) => text !== ";") : branch ? [branch] : [];
}

/** The statement by which a branch always leaves. */
export function exitOf(branch: Code | undefined): Code | undefined {
  const last = statementsOf(branch).at(-1);
  const exit = last?.is("statement") ? last.one("value") : last;
  return exit?.is("return", "throw", "break", "continue") ? exit : undefined;
}

export interface Comparison {
  left: Code;
  operator: string;
  right: Code;
}

/** The comparison that a fact asserts, read both ways round. */
export function comparisonsOf({ test, truth }: Fact): Comparison[] {
  const [left, right, opposite] = [test.one("left"), test.one("right"), OPPOSITES[test.operator]];
  if (!test.is("binary") || !left || !right || !opposite) return [];
  const operator = truth ? test.operator : opposite;
  const mirrored = { left: right, operator: MIRRORED[operator] ?? operator, right: left };
  return [{ left, operator, right }, ...(operator.endsWith("in") ? [] : [mirrored])];
}

/** What a fact says about something being there. */
export function presenceOf(fact: Fact): { subject: Code; isThere: boolean; byTruth?: boolean } | undefined {
  const { test, truth } = fact;
  const compared = comparisonsOf(fact).find(({ right }) => right.is("null"));
  if (compared) return { subject: compared.left, isThere: compared.operator === "!=" };
  const [object, asked] = [test.one("object"), /^is_?(?:(some|present)|none)$/i.exec(test.name)];
  if (test.is("call") && object && asked) return { subject: object, isThere: truth === !!asked[1] };
  return test.is("name", "member") ? { subject: test, isThere: truth, byTruth: true } : undefined;
}

/** Whether an expression's value only decides a branch. */
export function isTested({ role, holder }: Code): boolean {
  if (role === "condition" || holder?.is("not")) return true;
  return !!holder?.is("binary") && /^(?:&&|\|\|)$/.test(holder.operator) && isTested(holder);
}

/** Whether a member of it is read, which fails if it is nothing. */
export function isDereferenced({ role, holder }: Code): boolean {
  return role === "object" && !holder?.has("optional");
}
