import { count, truncate } from "../../domain/text.js";
import { stemOf } from "../../lookup/files.js";
import { dialectOf } from "../../syntax/modules/dialects.js";
import { type FunctionValue, UNNAMED } from "../../syntax/modules/types.js";
import type { Breakage, Caller } from "./breakage.js";
import { sameArguments } from "./callers.js";
import { acceptsTheSame, type Misfit, misfitOf } from "./fit.js";
import { type Misplaced, misplacedIn } from "./misplaced.js";
import type { Versions } from "./versions.js";

type Wording = Omit<Breakage, "cause">;

/** A call that fitted its function's old parameters and does not fit the new ones. */
export function changedSignature(
  { use, twin, now, earlier, dialect }: Caller,
  versions: Versions,
): Breakage | undefined {
  const given = use.arguments;
  if (!given || now.kind !== "function" || earlier.kind !== "function" || now.name !== earlier.name) return undefined;
  if (acceptsTheSame(earlier.value, now.value)) return undefined;
  // Arguments are counted only if the languages on both ends count them.
  const failure = dialectOf(now.path)?.failures.arguments ? dialect.failures.arguments : null;
  if (misfitOf(earlier.value, given, !!failure)) return undefined;

  const name = !now.name || UNNAMED.has(now.name) ? stemOf(now.path) : now.name;
  const misfit = misfitOf(now.value, given, !!failure);
  const misplaced = sameArguments(use, twin) ? misplacedIn(given, earlier.value, now.value) : undefined;
  // If the code around the call changed, the same name can now hold the right thing.
  const isSure =
    misplaced && (misplaced.kind === "moved" || misplaced.argument.literal || use.context === twin.context);
  const wording = misfit ? ofMisfit(misfit, name, failure) : isSure && ofMisplaced(misplaced, name, now.value);
  if (!wording) return undefined;
  const added = [now.value.line, now.value.endLine] as const;
  const removed =
    versions.oldPathOf(now.path) === earlier.path ? ([earlier.value.line, earlier.value.endLine] as const) : undefined;
  return { ...wording, cause: { path: now.path, subject: name, added, removed } };
}

function ofMisfit(misfit: Misfit, name: string, failure: string | null): Wording {
  const outcome = failure ?? "leaves it undefined";
  switch (misfit.kind) {
    case "omits":
      return {
        change: `\`${name}\` now requires ${code(misfit.parameter.name)}`,
        habit: "calls it without that argument",
        outcome,
      };
    case "exceeds":
      return {
        change: `\`${name}\` now takes at most ${count(misfit.taken, "positional argument")}`,
        habit: `passes ${misfit.given}`,
        outcome,
      };
    case "unknown keyword":
      return { change: `\`${name}\` no longer takes the keyword \`${misfit.keyword}\``, habit: "passes it", outcome };
    case "repeats":
      return {
        change: `\`${name}\` now takes \`${misfit.keyword}\` at an earlier position`,
        habit: "fills that position and passes the keyword too",
        outcome,
      };
  }
}

function ofMisplaced({ kind, argument, was, is }: Misplaced, name: string, now: FunctionValue): Wording {
  const habit = `passes ${code(argument.text)}`;
  const swap = `\`${name}\` now takes ${code(is.name)} where it took ${code(was.name)}`;
  if (kind === "widened") return { change: swap, habit, outcome: `has no ${code(was.name)} of its own to read` };
  if (kind === "narrowed")
    return { change: swap, habit, outcome: `is the whole object instead of its ${code(is.name)}` };
  const list = code(`(${now.parameters.map((parameter) => parameter.name).join(", ")})`, 80);
  return {
    change: `\`${name}\` now takes ${list}`,
    habit: `${habit} in the old place of ${code(was.name)}`,
    outcome: `hands it to ${code(is.name)}`,
  };
}

function code(text: string, length = 40): string {
  const shown = text.length > length ? `${truncate(text, length)}…` : text;
  return `\`${shown.replaceAll("`", "'")}\``;
}
