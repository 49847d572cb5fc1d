import type { Change, FileDiff } from "./change.js";
import type { Assertion, RubricName } from "./claim.js";
import type { Reading } from "./model.js";
import type { Unit } from "./unit.js";

export interface CheckInfo {
  id: string;
  rubric: RubricName;
  /** Null for a check that reads any text. */
  languages: readonly string[] | null;
  /** What it finds can be meant, and nothing in the code tells which, so it never earns blocking. */
  onlyAdvises?: boolean;
  /** It looks for too little for its silence to count as a review. */
  narrow?: boolean;
  /** For a check that is scoped to some paths. */
  appliesTo?(path: string): boolean;
  /** The id of a check that does not run where this one does. */
  replaces?: string;
}

export interface Answer {
  /** How likely a fault is. Nothing is written unless it is above the threshold. */
  score: number;
  assertions: AsyncIterable<Assertion> | Iterable<Assertion>;
  /** What the verifier should be asked through, where a claim can only be judged beside the check's own rules. */
  verifyOn?: Reading;
}

/** One way of finding faults, like a lint rule. It has a syntax side, a model side or both. */
export interface Check extends CheckInfo {
  /** The package's files and folders that decide what it finds. Its scorecard entry is tied to their text. */
  sources: readonly string[];
  /** A hash of the repository's own text that decides it too. */
  digest?: string;
  /** The repository's own text that it adds to the asks about a file. */
  rulesFor?(path: string): string;
  /** It looks for nothing in such a file, whatever the language, so its silence there is no review. */
  passesOver?(file: FileDiff): boolean;
  /** Runs on every unit before any model work. */
  inspect?(unit: Unit, change: Change, signal: AbortSignal): Promise<Assertion[]>;
  /** In a check with both sides, what `inspect` found is only suspected. It is asked only if there is some. */
  ask?(unit: Unit, reading: Reading, suspicions: readonly Assertion[]): Promise<Answer | undefined>;
}

/** An open question reads every unit with the model. Any other check is a lead. */
export function isQuestion({ ask, inspect }: Check): boolean {
  return !!ask && !inspect;
}

export function covers(check: CheckInfo, language: string | null, path?: string): boolean {
  if (path !== undefined && check.appliesTo && !check.appliesTo(path)) return false;
  return check.languages === null || (language !== null && check.languages.includes(language));
}
