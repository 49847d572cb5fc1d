import type { ClassValue, FunctionValue } from "../syntax/modules/types.js";

/** What a value turns out to be once its imports are followed. */
export type Target =
  | { kind: "unknown" }
  | { kind: "module"; path: string }
  | { kind: "function"; path: string; name: string; value: FunctionValue }
  | ClassTarget
  | Missing;

export interface ClassTarget {
  kind: "class";
  path: string;
  name: string;
  value: ClassValue;
  /** A `subclass` is the class or one below it, as with `cls`. */
  side: "class" | "subclass" | "instance";
  /** Its own members are passed over, as with `super`. */
  inherited?: boolean;
}

export interface Missing {
  kind: "missing";
  what: "file" | "export" | "member" | "name";
  /** The file in which it was looked for; for a file, the one that imports it. */
  path: string;
  /** For a file, the specifier. */
  name: string;
  /** The class or object that lacks a member. */
  owner?: string;
}

/** A declaration that was passed on the way. Without a line it is the file itself. */
export interface Step {
  path: string;
  name: string;
  line?: number;
}
