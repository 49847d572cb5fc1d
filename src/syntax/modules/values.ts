import type { Node } from "web-tree-sitter";
import { classAt, receiverAt } from "./classes.js";
import { type Declarations, nameOf } from "./declarations.js";
import { isGuarded } from "./guards.js";
import type { Declaration } from "./scopes.js";
import { contains, lineage, lineOf, type Shapes } from "./shapes.js";
import { functionAt } from "./signature.js";
import { type Binding, UNKNOWN, type Value } from "./types.js";

/** Turns the expressions and declarations of one file into values, on demand. */
export class Values {
  /** By the id of their node. */
  readonly classes = new Map<number, Value>();

  constructor(
    readonly declarations: Declarations,
    readonly shapes: Shapes,
  ) {}

  of(node: Node): Value {
    const { shapes } = this;
    const part = (name: string): Node | undefined => shapes.part(node, name);
    const [inner, loaded, object, property, constructed] = ["inner", "loaded", "object", "property", "constructed"].map(
      part,
    );
    if (inner) return this.of(inner);
    if (part("name")) return this.#named(node);
    if (part("this") || part("super")) return receiverAt(node, this, !!part("super"));
    if (loaded) return isGuarded(node, shapes, "import") ? UNKNOWN : { kind: "import", specifier: loaded.text };
    if (object && property) return { kind: "member", of: this.of(object), name: property.text };
    if (constructed) return { kind: "instance", of: this.of(constructed) };
    if (part("members")) return classAt(node, this);
    return part("parameters") && !shapes.is(node, "wrapped") ? functionAt(node, this) : UNKNOWN;
  }

  /** A name that is declared twice, as with overloads, exists but has no known value. */
  binding(name: string, matches: readonly Declaration[]): Binding {
    const [first = {}] = matches;
    const node = first.export ?? first.whole ?? first.member ?? first.name;
    const isSingle = matches.length === 1 || matches.every((match) => match.package);
    const isStable = isSingle && !(first.name && this.declarations.reassigned.has(name));
    return {
      name,
      line: node ? lineOf(node) : 1,
      isStatic: () => !!node?.parent && this.shapes.is(node.parent, "static"),
      value: () => (isStable ? this.declared(first) : UNKNOWN),
    };
  }

  bindings(names: ReadonlyMap<string, Declaration[]>): Map<string, Binding> {
    return new Map([...names].map(([name, matches]) => [name, this.binding(name, matches)]));
  }

  declared(match: Declaration): Value {
    const { source, receiver, type, from, key, value } = match;
    if (source && isGuarded(source, this.shapes, "import")) return UNKNOWN;
    if (source) return match.package ? { kind: "import", specifier: match.package.text } : imported(match);
    if (receiver) return receiverAt(receiver, this, false);
    if (type) return { kind: "instance", of: this.of(type) };
    if (from && key) return { kind: "member", of: this.of(from), name: key.text };
    return value && !this.#isWrappedField(value) ? this.of(value) : UNKNOWN;
  }

  #isWrappedField(value: Node): boolean {
    return !this.shapes.part(value, "members") && this.shapes.is(value, "wrapped");
  }

  #named(node: Node): Value {
    const name = node.text;
    const scope = this.declarations.scopes.declaring(node);
    // In the body of its own class a method is still a plain function, and is passed no receiver.
    if (scope?.kind === "class") return UNKNOWN;
    const matches = scope?.names.get(name);
    if (matches) {
      const inSight = matches.every((match) => this.#isInSight(match, node));
      return inSight ? { kind: "binding", binding: this.binding(name, matches) } : UNKNOWN;
    }
    // A type can come from any ambient declaration, in the repository or not.
    const isAmbient = this.declarations.reassigned.has(name) || this.shapes.is(node, "type.name", 0);
    return isAmbient ? UNKNOWN : { kind: "unbound", name };
  }

  /** Names are gathered by function, so a use outside the declaring block can mean something else. */
  #isInSight({ name }: Declaration, use: Node): boolean {
    for (const above of name ? lineage(name) : []) {
      if (contains(above, use)) return true;
      if (this.shapes.is(above, "block", 0)) return false;
    }
    return false;
  }
}

/** What an import asks for. */
export function imported(match: Declaration): Value {
  const module: Value = { kind: "import", specifier: match.source?.text ?? "" };
  const name = match.default ? "default" : match.key && nameOf(match.key);
  return name ? { kind: "member", of: module, name } : module;
}
