/** What an expression stands for, as far as its own file can tell. */
export type Value =
  | { kind: "unknown" }
  | { kind: "unbound"; name: string }
  | { kind: "binding"; binding: Binding }
  | { kind: "import"; specifier: string }
  | { kind: "member"; of: Value; name: string }
  /** `static` stands for the class itself or a subclass; `inherited` for `super`. */
  | { kind: "instance"; of: Value; static?: boolean; inherited?: boolean }
  | FunctionValue
  | ClassValue;

export const UNKNOWN = { kind: "unknown" } as const;

/** Exports that each importer names for itself. */
export const UNNAMED: ReadonlySet<string> = new Set(["default", "module.exports"]);

export interface Binding {
  name: string;
  line: number;
  /** A member that belongs to its class rather than to an instance. */
  isStatic(): boolean;
  value(): Value;
}

export interface FunctionValue {
  kind: "function";
  /** The lines from its name to the end of its parameters. */
  line: number;
  endLine: number;
  parameters: Parameter[];
  takesMorePositions: boolean;
  takesMoreKeywords: boolean;
  body: string;
}

export interface Parameter {
  /** The whole pattern where it is destructured. */
  name: string;
  optional: boolean;
  byPosition: boolean;
  byKeyword: boolean;
  usage(): Usage;
}

export interface Usage {
  /** The function checks its type or replaces it, so it is ready for more than one kind of value. */
  inspected: boolean;
  /** It is never tested, and every run reads from it, calls it or computes with it. */
  needed: boolean;
  /** The properties that are read from it. */
  fields: string[];
  /** Nothing suggests that it is more than a string or a number. */
  plain: boolean;
}

/** A class, or an object literal, whose members are all static. */
export interface ClassValue {
  kind: "class";
  name: string;
  bases: Value[];
  members: ReadonlyMap<string, Binding>;
  /** It can have members that its text does not show. */
  open: boolean;
  /** Something other than its declared constructor can take the arguments. */
  generated: boolean;
  /** A member that the file assigns, as in `this.store = new Store()`. */
  assigned(name: string): Value | undefined;
}

export interface Argument {
  text: string;
  keyword?: string;
  /** The last word of `a` or `a.b`. */
  name?: string;
  literal: boolean;
}

/** A place that refers to something. */
export interface Use {
  kind: "import" | "call" | "read";
  line: number;
  /** The import or the expression, without arguments. */
  text: string;
  value: Value;
  /** Absent unless it is a call whose arguments can be counted. */
  arguments?: Argument[];
  /** The text of the function around it, or of the file. */
  context: string;
  /** The code copes with `undefined` here. */
  tested: boolean;
}
