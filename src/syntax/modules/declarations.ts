import type { Node, Query } from "web-tree-sitter";
import { type Declaration, type Scope, Scopes } from "./scopes.js";

/**
 * All that a file declares, from one run of its `*-names.scm` query.
 *
 * A name or a member is bound to: a value; an instance of a type; the key of another value (from) or of an
 * imported source; or the method's receiver. An export is bound likewise, and whole is `module.exports`.
 * Open marks code that can create names which the text does not show.
 */
export class Declarations {
  readonly scopes: Scopes;
  /** Those that bind a name, in any scope. */
  readonly named: Declaration[];
  readonly exports = new Map<string, Declaration[]>();
  /** The properties that are assigned to, on any object. */
  readonly assigned = new Map<string, Declaration[]>();
  readonly reassigned: ReadonlySet<string>;
  readonly #byCapture = new Map<string, Declaration[]>();

  constructor(root: Node, query: Query) {
    const matches = query.matches(root).map(({ captures }) => {
      const match: Declaration = Object.fromEntries(captures.map(({ name, node }) => [name, node]));
      for (const capture of Object.keys(match)) append(this.#byCapture, capture, match);
      return match;
    });
    this.scopes = new Scopes(root, matches);
    this.reassigned = new Set(this.nodes("reassigned").map(({ text }) => text));
    this.named = this.#merged("name");
    for (const match of this.named) this.#declare(match);
    for (const match of this.#merged("member")) add(this.#scopeOf(match.member, match).names, match.member, match);
    for (const match of this.#merged("assigned")) add(this.assigned, match.assigned, match);
    for (const match of this.with("open.members")) this.#scopeOf(match["open.members"], match).open = true;
    for (const match of this.with("export")) add(this.exports, match.export, match);
    this.#exportDeclared(this.nodes("exported"));
  }

  with(capture: string): Declaration[] {
    return this.#byCapture.get(capture) ?? [];
  }

  has(capture: string): boolean {
    return this.#byCapture.has(capture);
  }

  nodes(capture: string): Node[] {
    return this.with(capture).flatMap((match) => match[capture] ?? []);
  }

  /** Several patterns can each say something about one name. */
  #merged(capture: string): Declaration[] {
    const byNode = new Map<number | undefined, Declaration>();
    for (const match of this.with(capture)) {
      const id = match[capture]?.id;
      byNode.set(id, { ...byNode.get(id), ...match });
    }
    return [...byNode.values()];
  }

  #scopeOf(node: Node | undefined, { definition, value }: Declaration): Scope {
    return node ? this.scopes.around(node, definition ?? value) : this.scopes.top;
  }

  #declare(match: Declaration): void {
    let scope = this.#scopeOf(match.name, match);
    while (scope.kind === "members" && scope.parent) scope = scope.parent;
    add(scope.names, match.name, match);
  }

  #exportDeclared(statements: readonly Node[]): void {
    // A mark for each character, as a file can hold thousands of both names and statements.
    const inside = new Uint8Array(statements.reduce((end, { endIndex }) => Math.max(end, endIndex), 0));
    for (const { startIndex, endIndex } of statements) inside.fill(1, startIndex, endIndex);
    const isExported = ({ name: node }: Declaration): boolean => !!node && inside[node.startIndex] === 1;
    for (const [name, matches] of this.scopes.top.names) {
      if (matches.some(isExported)) this.exports.set(name, [...(this.exports.get(name) ?? []), ...matches]);
    }
  }
}

/** A key or an export can be written as a string. */
export function nameOf(node: Node): string {
  return node.text.replace(/^(["'])(.*)\1$/, "$2");
}

function add(names: Map<string, Declaration[]>, node: Node | undefined, match: Declaration): void {
  if (node) append(names, nameOf(node), match);
}

function append(lists: Map<string, Declaration[]>, key: string, match: Declaration): void {
  if (!lists.get(key)?.push(match)) lists.set(key, [match]);
}
