import { type Outcome, wasFound } from "./outcome.js";
import { comparePaired, type Paired } from "./statistics.js";

export interface Comparison {
  first: string;
  second: string;
  faultsFound: Paired;
  cleanRemarked: Paired;
}

export interface Contender {
  name: string;
  outcomes: readonly Outcome[];
}

/** Fault by fault and change by change, on the cases that both sat. */
export function compare(first: Contender, second: Contender): Comparison {
  const theirs = new Map(second.outcomes.map((outcome) => [outcome.examCase.key, outcome]));
  const faults: [boolean, boolean][] = [];
  const remarks: [boolean, boolean][] = [];
  for (const one of first.outcomes) {
    const other = theirs.get(one.examCase.key);
    if (!other) continue;
    const found = other.faults.map(wasFound);
    for (const [index, fault] of one.faults.entries()) faults.push([wasFound(fault), found[index] ?? false]);
    if (one.examCase.defects.length === 0) remarks.push([one.findings.length > 0, other.findings.length > 0]);
  }
  return {
    first: first.name,
    second: second.name,
    faultsFound: comparePaired(faults),
    cleanRemarked: comparePaired(remarks),
  };
}
