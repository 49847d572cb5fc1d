import type { Evidence } from "../../domain/claim.js";
import type { Cause } from "./breakage.js";
import type { StaleCaller } from "./find.js";

/** All the stale callers of one definition. */
export interface Summary {
  cause: Cause;
  message: string;
  evidence: Evidence[];
}

const MAX_EVIDENCE = 5;

export function summarise(callers: readonly StaleCaller[]): Summary[] {
  const groups = new Map<string, { first: StaleCaller; places: Map<string, Evidence> }>();
  for (const caller of callers.toSorted((a, b) => inOrder(a.evidence, b.evidence))) {
    const key = JSON.stringify(caller.cause);
    const group = groups.get(key) ?? { first: caller, places: new Map() };
    group.places.set(`${caller.evidence.line}:${caller.evidence.path}`, caller.evidence);
    groups.set(key, group);
  }
  return [...groups.values()].map(({ first: { cause, change, habit, outcome, evidence }, places }) => {
    const total = places.size > 1 ? ` (${places.size} stale uses in all)` : "";
    const message = `${change}, but ${evidence.path}:${evidence.line} still ${habit}, which ${outcome}${total}.`;
    return { cause, message, evidence: [...places.values()].slice(0, MAX_EVIDENCE) };
  });
}

function inOrder(a: Evidence, b: Evidence): number {
  return a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1;
}
