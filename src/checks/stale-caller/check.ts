import type { Change } from "../../domain/change.js";
import type { Check } from "../../domain/check.js";
import { type Assertion, placeOf } from "../../domain/claim.js";
import { UnitTooLargeError } from "../../domain/errors.js";
import { splitLines } from "../../domain/text.js";
import type { DiffLine, Unit } from "../../domain/unit.js";
import { MODULE_LANGUAGES } from "../../syntax/modules/dialects.js";
import type { Cause } from "./breakage.js";
import { findStaleCallers } from "./find.js";
import { type Summary, summarise } from "./summary.js";

interface Pending extends Summary {
  /** A definition can span several units. The first to be inspected speaks for it. */
  speaker?: Unit;
}

interface Findings {
  pending: Pending[];
  unchecked: ReadonlySet<string>;
}

const searches = new WeakMap<Change, Promise<Findings>>();

/** A signature changed or a name went away, and a caller was left behind. */
export const staleCaller: Check = {
  id: "correctness/stale-caller",
  rubric: "correctness",
  languages: MODULE_LANGUAGES,
  sources: [
    "src/checks/stale-caller",
    "src/lookup",
    "src/lookup/code",
    "src/syntax/modules",
    "src/syntax/modules/queries",
  ],
  async inspect(unit, change, signal) {
    const search =
      searches.get(change) ??
      findStaleCallers(change, signal).then(
        ({ stale, unchecked }): Findings => ({ pending: summarise(stale), unchecked }),
      );
    searches.set(change, search);
    const { pending, unchecked } = await search;
    const assertions = pending.flatMap((summary): Assertion[] => {
      const { cause, message, evidence } = summary;
      const place = placeOf(lineFor(cause, unit));
      if (!place) return [];
      summary.speaker ??= unit;
      return summary.speaker === unit ? [{ place, priority: "important", message, evidence }] : [];
    });
    if (assertions.length > 0 || !unchecked.has(unit.file.diff.path)) return assertions;
    throw new UnitTooLargeError("there are too many files to check for its callers");
  },
};

function lineFor(cause: Cause, { file, lines }: Unit): DiffLine | undefined {
  if (file.diff.path !== cause.path) return undefined;
  // A file that only moved has taken all of its lines away from the old path.
  const changed =
    lines.length > 0
      ? lines
      : splitLines(file.before).map((text, index): DiffLine => ({ kind: "removed", text, line: index + 1 }));
  const within = (kind: "added" | "removed"): DiffLine | undefined => {
    const [first, last] = cause[kind] ?? [0, 0];
    return changed.find((one) => one.kind === kind && one.line >= first && one.line <= last && one.text.trim());
  };
  return within("added") ?? within("removed");
}
