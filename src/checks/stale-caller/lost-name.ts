import { qualified } from "../../lookup/class-members.js";
import type { Missing, Step } from "../../lookup/target.js";
import { dialectOf } from "../../syntax/modules/dialects.js";
import type { Breakage, Caller } from "./breakage.js";
import { isFileSupplied } from "./supplied-file.js";
import type { SuppliedNames } from "./supplied-name.js";
import { isGone, type Versions } from "./versions.js";

const VERBS = { import: "imports", call: "calls", read: "uses" } as const;

/** A use of a name or a file that this change took away. */
export async function lostName(
  caller: Caller,
  versions: Versions,
  supplied: SuppliedNames,
): Promise<Breakage | undefined> {
  const { now: missing, use, dialect } = caller;
  if (missing.kind !== "missing") return undefined;
  const step = stepTakenAway(missing, caller, versions);
  const diff = step && versions.diffFrom(step.path);
  if (!step || !diff) return undefined;

  if (step.line === undefined) {
    if (missing.what === "file" && missing.path !== caller.path) return undefined;
    if (use.kind !== "import" && !isBareModule(missing)) return undefined;
    if (isBareModule(missing) && !definesWhatIsUsed(step, caller)) return undefined;
    if (await isFileSupplied(diff.oldPath, missing, versions)) return undefined;
    const cause = { path: diff.path, subject: diff.oldPath, added: [1, Infinity], removed: [1, Infinity] } as const;
    const change = `${diff.oldPath} was ${diff.status === "deleted" ? "deleted" : `moved to ${diff.path}`}`;
    return { cause, change, habit: `${VERBS[use.kind]} it`, outcome: dialect.failures.import };
  }

  const outcome = outcomeOf(missing, caller);
  if (!outcome || (await supplied.has(missing, caller))) return undefined;
  const subject = qualified(missing.owner, missing.name);
  const cause = { path: diff.path, subject: missing.name, removed: [step.line, step.line] } as const;
  return { cause, change: `\`${subject}\` ${absence(missing)}`, habit: `${VERBS[use.kind]} it`, outcome };
}

/** The declaration that used to answer the look-up that now fails, if this change removed it. */
function stepTakenAway(missing: Missing, { path, oldSteps }: Caller, versions: Versions): Step | undefined {
  const where = versions.oldPathOf(missing.path);
  const startsHere = missing.path === path || missing.what === "file";
  const start = startsHere ? 0 : oldSteps.findIndex((step) => step.path === where);
  if (start < 0) return undefined;
  return oldSteps.slice(start).find(({ path: file, name, line }) => {
    const diff = versions.diffFrom(file);
    if (name !== missing.name || (missing.what === "name" && file !== where)) return false;
    return line === undefined
      ? isGone(diff) && missing.what !== "name"
      : missing.what !== "file" && diff?.removed.includes(line);
  });
}

/** Python's `import yaml` can mean an installed package even where a `yaml.py` lay nearby. */
function isBareModule({ what, path, name }: Missing): boolean {
  return what === "file" && dialectOf(path)?.family === "python" && !name.includes(".");
}

function definesWhatIsUsed(file: Step, { oldSteps }: Caller): boolean {
  const last = oldSteps.at(-1);
  return last?.path === file.path && last.line !== undefined;
}

function outcomeOf({ what }: Missing, { use, dialect: { failures } }: Caller): string | undefined {
  if (use.kind === "import") return failures.import;
  if (what === "name") return failures.name;
  if (failures.member) return failures.member;
  // In JavaScript, reading what is not there is a way to test for it.
  if (use.tested) return undefined;
  return use.kind === "call" ? "throws a TypeError" : "gives undefined";
}

function absence({ what, path }: Missing): string {
  if (what === "member") return "no longer exists";
  return what === "export" && dialectOf(path)?.family === "script"
    ? `is no longer exported from ${path}`
    : `is no longer defined in ${path}`;
}
