import type { Argument, FunctionValue, Parameter } from "../../syntax/modules/types.js";
import { positional, positionsOf } from "./fit.js";

/** An argument that still binds, but to a parameter that means something else. */
export interface Misplaced {
  kind: "moved" | "widened" | "narrowed";
  argument: Argument;
  was: Parameter;
  is: Parameter;
}

/** For a call that did not change. A parameter that was only renamed is never misplaced. */
export function misplacedIn(given: readonly Argument[], old: FunctionValue, now: FunctionValue): Misplaced | undefined {
  const [before, after, passed] = [positionsOf(old), positionsOf(now), positional(given)];
  if (passed.length > before.length || onlyRenamed(old, now) || /deprecat/i.test(now.body)) return undefined;
  const overflows = passed.length > after.length && !now.takesMorePositions;
  for (const [index, argument] of passed.entries()) {
    const [was, is] = [before[index], after[index]];
    if (!was || !is || isNamed(was.name, is) || isNamed(argument.name, is)) continue;
    const wentElsewhere = now.parameters.find(({ name }) => name === was.name);
    const cameFromElsewhere = old.parameters.some(({ name }) => name === is.name);
    // A function that inspects an argument can be sorting out the old form of call.
    if ((is.usage().inspected || wentElsewhere?.usage().inspected) && !overflows) continue;

    // Moving proves little: a swap can suit a caller that had the new order all along, two parameters can merge,
    // and an old name can stay on as an optional keyword.
    const keptItsRole = !!wentElsewhere?.byPosition && wentElsewhere.optional === was.optional;
    const isLeftEmpty = after.slice(passed.length).some((later) => later === wentElsewhere && !later.optional);
    const hasMoved = (cameFromElsewhere ? overflows : isLeftEmpty) || (keptItsRole && isNamed(argument.name, was));
    const kind = hasMoved ? "moved" : changeOfKind(argument, was, is);
    if (kind) return { kind, argument, was, is };
  }
  return undefined;
}

function changeOfKind(argument: Argument, was: Parameter, is: Parameter): "widened" | "narrowed" | undefined {
  const [used, uses, isForOld] = [was.usage(), is.usage(), isNamed(argument.name, was)];
  // An object can point back at itself, as a request's `req.req` does to keep old callers working.
  const lacksField = argument.literal || (isForOld && used.plain);
  if (lacksField && uses.needed && uses.fields.includes(was.name) && !used.fields.includes(was.name)) return "widened";
  const readsAsBefore = uses.fields.some((field) => used.fields.includes(field));
  return isForOld && used.needed && used.fields.includes(is.name) && !readsAsBefore ? "narrowed" : undefined;
}

function isNamed(name: string | undefined, parameter: Parameter): boolean {
  const plain = (text: string): string => text.replace(/[_#$]/g, "").toLowerCase();
  return name !== undefined && plain(name) === plain(parameter.name);
}

/** `(a, b) => a - b` and `(b, a) => b - a` are one function. */
function onlyRenamed(old: FunctionValue, now: FunctionValue): boolean {
  const numbered = ({ body, parameters }: FunctionValue): string =>
    body.replace(/(?<![.\w$])[\w$]+/g, (word) => {
      const index = parameters.findIndex(({ name }) => name === word);
      return index < 0 ? word : `\0${index}`;
    });
  return numbered(old) === numbered(now);
}
