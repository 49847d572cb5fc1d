import type { Change } from "../../domain/change.js";
import type { Check } from "../../domain/check.js";
import type { Assertion } from "../../domain/claim.js";
import type { DiffLine, Unit } from "../../domain/unit.js";
import { MODULE_LANGUAGES } from "../../syntax/modules/dialects.js";
import type { Cause } from "./breakage.js";
import { findStaleCallers } from "./find.js";
import { type Summary, summarise } from "./summary.js";

interface Pending extends Summary {
  /** A definition can span several units. The first to be inspected speaks for it. */
  speaker?: Unit;
}

const summaries = new WeakMap<Change, Promise<Pending[]>>();

/** A signature changed or a name went away, and a caller was left behind. */
export const staleCaller: Check = {
  id: "correctness/stale-caller",
  rubric: "correctness",
  languages: MODULE_LANGUAGES,
  sources: ["src/checks/stale-caller", "src/lookup", "src/syntax/modules", "src/syntax/modules/queries"],
  async inspect(unit, change) {
    const found: Promise<Pending[]> = summaries.get(change) ?? findStaleCallers(change).then(summarise);
    summaries.set(change, found);
    return (await found).flatMap((summary): Assertion[] => {
      const { cause, message, evidence } = summary;
      const line = lineFor(cause, unit);
      if (!line) return [];
      summary.speaker ??= unit;
      if (summary.speaker !== unit) return [];
      const place = { side: line.kind === "added" ? "new" : "old", line: line.line, quote: line.text.trim() } as const;
      return [{ place, priority: "important", message, evidence }];
    });
  },
};

function lineFor(cause: Cause, { file, lines }: Unit): DiffLine | undefined {
  if (file.diff.path !== cause.path) return undefined;
  const within = (kind: "added" | "removed"): DiffLine | undefined => {
    const [first, last] = cause[kind] ?? [0, 0];
    return lines.find((one) => one.kind === kind && one.line >= first && one.line <= last && one.text.trim());
  };
  return within("added") ?? within("removed");
}
