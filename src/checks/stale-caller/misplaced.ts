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
  if (passed.length > before.length || onlyRenamed(old, now)) return undefined;
  const overflows = passed.length > after.length && !now.takesMorePositions;
  for (const [index, argument] of passed.entries()) {
    const [was, is] = [before[index], after[index]];
    if (!was || !is || isNamed(was.name, is) || isNamed(argument.name, is)) continue;
    const [used, uses] = [was.usage(), is.usage()];
    // A function that inspects an argument can be sorting out the old form of call.
    const elsewhere = now.parameters.find(({ name }) => name === was.name);
    if ((uses.inspected || elsewhere?.usage().inspected) && !overflows) continue;
    const isForOld = isNamed(argument.name, was);
    const [leftForElsewhere, cameFromElsewhere] = [!!elsewhere, old.parameters.some(({ name }) => name === is.name)];
    const isStranded =
      leftForElsewhere &&
      !cameFromElsewhere &&
      after.slice(passed.length).some((later) => later === elsewhere && !later.optional);
    if ((isForOld && (leftForElsewhere || cameFromElsewhere)) || (overflows && cameFromElsewhere) || isStranded) {
      return { kind: "moved", argument, was, is };
    }
    const holdsOld = uses.fields.includes(was.name) && !used.fields.includes(was.name);
    if (holdsOld && uses.needed && (isForOld || argument.literal)) return { kind: "widened", argument, was, is };
    const isPartOfOld = used.fields.includes(is.name) && !uses.fields.some((field) => used.fields.includes(field));
    if (isPartOfOld && used.needed && isForOld) return { kind: "narrowed", argument, was, is };
  }
  return undefined;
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
