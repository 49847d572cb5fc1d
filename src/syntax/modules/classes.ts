import type { Node } from "web-tree-sitter";
import type { Scope } from "./scopes.js";
import { contains, lineage } from "./shapes.js";
import { type Binding, type ClassValue, UNKNOWN, type Value } from "./types.js";
import type { Values } from "./values.js";

/** Built once, as every `this` in the class leads here. */
export function classAt(node: Node, values: Values): Value {
  const value = values.classes.get(node.id) ?? buildClass(node, values);
  values.classes.set(node.id, value);
  return value;
}

function buildClass(node: Node, values: Values): Value {
  const { shapes, declarations } = values;
  const body = shapes.part(node, "members");
  const scope = body && declarations.scopes.openedBy(body);
  if (!scope) return UNKNOWN;
  const name = shapes.part(node, "title")?.text ?? "";
  const [isPlain, isWrapped] = [shapes.is(node, "plain", 0), shapes.is(node, "wrapped")];
  // In TypeScript an interface or a namespace of the same name adds members.
  const isMerged = (declarations.scopes.top.names.get(name)?.length ?? 0) > 1;
  const members = values.bindings(scope.names);
  for (const [key, member] of members) {
    if (isPlain) members.set(key, { ...member, isStatic: () => true });
    else if (scope.kind === "class") members.set(key, asAttribute(member, scope, values));
  }
  return {
    kind: "class",
    name,
    bases: shapes.parts(node, "base").map((base) => values.of(base)),
    members,
    open: scope.open || isWrapped || isMerged || canBeExtended(node, isPlain, values),
    generated: isWrapped || shapes.is(node, "generated"),
    assigned: (member) => assignedValue(member, node, values),
  } satisfies ClassValue;
}

/** Whether the file adds members by computed names. What goes straight to `module.exports` has no name to add them by. */
function canBeExtended(node: Node, isPlain: boolean, { declarations }: Values): boolean {
  if (!isPlain) return declarations.has("open.classes");
  const isWhole = declarations.with("whole").some(({ value }) => value?.id === node.id);
  return !isWhole && (declarations.has("open.classes") || declarations.has("open.objects"));
}

/** What a Python class assigns in its body can be a descriptor, so only a `def` is taken at its word. */
function asAttribute(member: Binding, scope: Scope, { shapes }: Values): Binding {
  const value = scope.names.get(member.name)?.[0]?.value;
  return value && shapes.part(value, "parameters") ? member : { ...member, value: () => UNKNOWN };
}

/** Known only if the one assignment in the file is the class's own, and gives it an instance. */
function assignedValue(name: string, classNode: Node, values: Values): Value | undefined {
  const [match, ...others] = values.declarations.assigned.get(name) ?? [];
  if (!match?.assigned) return undefined;
  const isOwn = contains(classNode, match.assigned) && /^(?:this|self)$/.test(match.owner?.text ?? "this");
  if (others.length > 0 || !isOwn) return UNKNOWN;
  const value = values.declared(match);
  const held = value.kind === "binding" ? value.binding.value() : value;
  return held.kind === "instance" ? held : UNKNOWN;
}

/** The class whose method or field `member` is. */
export function ownerOf(member: Node, { declarations, shapes }: Values): Node | undefined {
  const scope = declarations.scopes.around(member, member);
  return scope.kind === "function" || shapes.is(scope.node, "plain", 0) ? undefined : (scope.node.parent ?? undefined);
}

/** What `this`, `self`, `cls` or `super` means at `node`. */
export function receiverAt(node: Node, values: Values, inherited: boolean): Value {
  const { shapes } = values;
  for (const above of lineage(node)) {
    if (!shapes.is(above, "binds.this", 0)) continue;
    const owner = ownerOf(above, values);
    if (!owner || shapes.is(above, "unbound")) return UNKNOWN;
    const isStatic = shapes.is(above, "static") || node.text === "cls";
    return { kind: "instance", of: classAt(owner, values), static: isStatic, inherited };
  }
  return UNKNOWN;
}
