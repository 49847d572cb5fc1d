import type { Argument, FunctionValue, Parameter } from "../../syntax/modules/types.js";

export type Misfit =
  | { kind: "omits"; parameter: Parameter }
  | { kind: "exceeds"; given: number; taken: number }
  | { kind: "unknown keyword" | "repeats"; keyword: string };

export function positionsOf({ parameters }: FunctionValue): Parameter[] {
  return parameters.filter(({ byPosition }) => byPosition);
}

export function positional(given: readonly Argument[]): Argument[] {
  return given.filter(({ keyword }) => !keyword);
}

/**
 * Why these arguments do not bind to the parameters, if they do not. Where the language does not count
 * arguments, a surplus one is harmless, and an omitted one matters only if the body cannot do without it.
 */
export function misfitOf(callee: FunctionValue, given: readonly Argument[], counted: boolean): Misfit | undefined {
  const [positions, amount] = [positionsOf(callee), positional(given).length];
  const filled = new Set(positions.slice(0, amount));
  for (const { keyword } of given) {
    if (!keyword) continue;
    const parameter = callee.parameters.find(({ name, byKeyword }) => byKeyword && name === keyword);
    if (!parameter && !callee.takesMoreKeywords) return { kind: "unknown keyword", keyword };
    if (parameter && filled.has(parameter)) return { kind: "repeats", keyword };
    if (parameter) filled.add(parameter);
  }
  if (counted && amount > positions.length && !callee.takesMorePositions) {
    return { kind: "exceeds", given: amount, taken: positions.length };
  }
  const parameter = callee.parameters.find(
    (one) => !filled.has(one) && !one.optional && (counted || one.usage().needed),
  );
  return parameter && { kind: "omits", parameter };
}

/** True if the parameters are the same, apart from new defaults and optional ones at the end. */
export function acceptsTheSame(old: FunctionValue, now: FunctionValue): boolean {
  if ((old.takesMorePositions && !now.takesMorePositions) || (old.takesMoreKeywords && !now.takesMoreKeywords))
    return false;
  const keeps = (was: Parameter, is?: Parameter): boolean =>
    is?.name === was.name &&
    is.byPosition === was.byPosition &&
    is.byKeyword === was.byKeyword &&
    (is.optional || !was.optional);
  const kept = old.parameters.every((was, index) => keeps(was, now.parameters[index]));
  return kept && now.parameters.slice(old.parameters.length).every(({ optional }) => optional);
}
