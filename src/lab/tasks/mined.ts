import type { Commit } from "../../git/past.js";
import { groupBy, unique } from "../lists.js";
import { gained, tokensIn } from "../tokens.js";
import type { Exclusion, Fault, Place } from "./task.js";

/** A fault, and the change that a reviewer could have found it in. */
export interface Traced {
  change: Commit;
  fault: Fault;
}

export interface Mined {
  traced: Traced[];
  excluded: Exclusion[];
  /** Commits that some fix or comment points at, even ambiguously. None of them can be a clean control. */
  suspects: string[];
}

const MAX_KEYWORDS = 3;
const NO_KEYWORD = /^(?:self|this|const|let|var|else|elif|def|func|err|true|false|int|str|string|void|static)$/i;

/** The names that a remedy brought in, if they are so few that each tells of the fault. */
export function keywordsOf(rejected: readonly string[], accepted: readonly string[]): string[] {
  const before = tokensIn(rejected);
  const names = unique(gained(before, tokensIn(accepted))).filter(
    (token) => /^\p{L}[\p{L}\p{N}_]{2,}$/u.test(token) && !before.includes(token) && !NO_KEYWORD.test(token),
  );
  return names.length <= MAX_KEYWORDS ? names : [];
}

/** Neighbouring lines become one place. */
export function placesOf(lines: readonly { path: string; line: number; text: string }[]): Place[] {
  return [...groupBy(lines, ({ path }) => path)].flatMap(([path, own]) => {
    const places: Place[] = [];
    for (const { line, text } of own.sort((a, b) => a.line - b.line)) {
      const last = places.at(-1);
      if (last && line <= last.lines[1] + 2) last.lines[1] = line;
      else places.push({ path, lines: [line, line], quote: text.trim() });
    }
    return places;
  });
}
