import type { Step, Target } from "../../lookup/target.js";
import type { Dialect } from "../../syntax/modules/dialects.js";
import type { Use } from "../../syntax/modules/types.js";

/** A use in the new tree, and what it leads to there and in the old one. */
export interface Caller {
  path: string;
  dialect: Dialect;
  use: Use;
  /** The same use before the change, with the same arguments if there is one. */
  twin: Use;
  now: Target;
  earlier: Target;
  /** The declarations that led to `earlier`. */
  oldSteps: Step[];
}

export type LineRange = readonly [first: number, last: number];

/** The changed lines that broke a caller. */
export interface Cause {
  /** As the change's diff names the file. */
  path: string;
  added?: LineRange;
  removed?: LineRange;
  subject: string;
}

/** Reads as: `change`, but FILE:LINE still `habit`, which `outcome`. */
export interface Breakage {
  cause: Cause;
  change: string;
  habit: string;
  outcome: string;
}

export function habitOf({ kind }: Use): string {
  return { import: "imports it", call: "calls it", read: "uses it" }[kind];
}
