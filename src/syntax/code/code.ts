import type { Idioms } from "./idioms.js";
import type { Kind, Role, Trait } from "./kinds.js";

export interface Source {
  path: string;
  text: string;
  idioms: Idioms;
}

export interface Span {
  start: number;
  end: number;
}

const NONE: readonly Code[] = [];

/** A piece of code, described in the same terms in every language. */
export class Code implements Span {
  kind: Kind = "other";
  parent?: Code;
  /** The innermost code for which it plays a role, and that role. */
  holder?: Code;
  role?: Role;
  /** Of a binary expression or an assignment, spelled as in C. */
  operator = "";
  readonly children: Code[] = [];
  roles?: Partial<Record<Role, Code[]>>;
  traits?: Trait[];
  #found?: Map<string, Code[]>;

  constructor(
    readonly source: Source,
    readonly start: number,
    readonly end: number,
    readonly line: number,
    readonly endLine: number,
  ) {}

  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  get idioms(): Idioms {
    return this.source.idioms;
  }

  /** What it declares, reads or calls. */
  get name(): string {
    if (this.is("name", "word", "self")) return this.text;
    const [target, ...more] = this.is("variable", "parameter") ? this.all("target") : [];
    if (target) return more.length > 0 ? "" : (/^(?:mut )?[.*&]*([\w$]+)$/.exec(target.text)?.[1] ?? "");
    return this.one("name")?.text ?? "";
  }

  get root(): Code {
    return this.parent?.root ?? this;
  }

  is(...kinds: Kind[]): boolean {
    return kinds.includes(this.kind);
  }

  has(trait: Trait): boolean {
    return this.traits?.includes(trait) ?? false;
  }

  one(role: Role): Code | undefined {
    return this.roles?.[role]?.[0];
  }

  all(role: Role): readonly Code[] {
    return this.roles?.[role] ?? NONE;
  }

  contains(other: Span): boolean {
    return this.start <= other.start && other.end <= this.end;
  }

  /** Whether the two read alike, whatever their spacing. */
  equals(other: Code | undefined): boolean {
    return !!other && this.kind === other.kind && squeeze(this) === squeeze(other);
  }

  /** The nearest code around it of one of these kinds. */
  inside(...kinds: Kind[]): Code | undefined {
    let around = this.parent;
    while (around && !kinds.includes(around.kind)) around = around.parent;
    return around;
  }

  /** The code around it, innermost first, as far as its function. */
  ancestors(): Code[] {
    const found: Code[] = [];
    for (let around = this.parent; around && !around.is("function"); around = around.parent) found.push(around);
    return found;
  }

  /** Itself and all within it of these kinds, in the order of the text. */
  find(...kinds: Kind[]): Code[] {
    if (this.parent) return this.collect(kinds, () => true);
    // Every unit of a file asks the same of it.
    this.#found ??= new Map();
    const found = this.#found.get(kinds.join()) ?? this.collect(kinds, () => true);
    this.#found.set(kinds.join(), found);
    return found;
  }

  /** The same, without what belongs to the functions within it. */
  own(...kinds: Kind[]): Code[] {
    return this.collect(kinds, (code) => !code.is("function"));
  }

  collect(kinds: readonly Kind[], enters: (code: Code) => boolean, found: Code[] = []): Code[] {
    if (kinds.includes(this.kind)) found.push(this);
    for (const child of this.children) if (enters(child)) child.collect(kinds, enters, found);
    return found;
  }
}

function squeeze({ kind, text }: Code): string {
  return kind === "string" ? text : text.replace(/("[^"\n]*"|'[^'\n]*')|\s+/g, "$1");
}
