import { isImplicitMember } from "../syntax/modules/builtins.js";
import { dialectOf } from "../syntax/modules/dialects.js";
import { UNKNOWN, UNNAMED } from "../syntax/modules/types.js";
import type { ClassTarget, Target } from "./target.js";
import type { Trail } from "./trail.js";

/** A member of a class, an instance or an object literal. It is missing only if every base can be seen. */
export async function memberOfClass(owner: ClassTarget, name: string, trail: Trail): Promise<Target> {
  const dialect = dialectOf(owner.path);
  const found = await search(owner, name, trail, false);
  if (found || !dialect || isImplicitMember(name, dialect)) return found ?? UNKNOWN;
  return { kind: "missing", what: "member", path: owner.path, name, owner: owner.name };
}

/** What `new Owner()` or `super()` runs. */
export async function constructorOf(owner: ClassTarget, trail: Trail): Promise<Target> {
  const name = dialectOf(owner.path)?.constructorName;
  if (!name || (owner.side !== "class" && !owner.inherited)) return UNKNOWN;
  return (await search({ ...owner, side: "instance" }, name, trail, true)) ?? UNKNOWN;
}

async function search(
  owner: ClassTarget,
  name: string,
  trail: Trail,
  constructs: boolean,
): Promise<Target | undefined> {
  const { path, value, side, inherited } = owner;
  if (trail.isSpent || (constructs && value.generated)) return UNKNOWN;
  if (!inherited) {
    const own = await ownMember(owner, name, trail);
    if (own) return own;
    if (value.open && !constructs) return UNKNOWN;
  }
  const found: Target[] = [];
  for (const base of value.bases) {
    const parent = await classOf(await trail.follow(path, base), trail);
    const member = parent ? await search({ ...parent, side }, name, trail, constructs) : UNKNOWN;
    if (member) found.push(member);
  }
  // Where several bases offer it, the order of resolution decides.
  return found.length > 1 ? UNKNOWN : found[0];
}

async function ownMember(owner: ClassTarget, name: string, trail: Trail): Promise<Target | undefined> {
  const { path, value, side } = owner;
  const [member, assigned] = [value.members.get(name), value.assigned(name)];
  if (assigned) return side === "instance" ? trail.follow(path, assigned) : UNKNOWN;
  if (!member) return undefined;
  const dialect = dialectOf(path);
  const isConstructor = name === dialect?.constructorName;
  const found = await trail.enter(path, member, isConstructor ? owner.name : qualified(owner.name, name));
  // A Python instance also reaches what is static.
  const isReached = side === "instance" ? !member.isStatic() || dialect?.family === "python" : member.isStatic();
  return isReached ? found : UNKNOWN;
}

async function classOf(target: Target, trail: Trail): Promise<ClassTarget | undefined> {
  const whole = await trail.whole(target);
  return whole.kind === "class" && whole.side === "class" ? whole : undefined;
}

/** `Cart.total`; the members of an export object go by their own names. */
export function qualified(owner: string | undefined, name: string): string {
  return !owner || UNNAMED.has(owner) ? name : `${owner}.${name}`;
}
