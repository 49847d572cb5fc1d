import { qualified } from "../../lookup/class-members.js";
import type { Missing } from "../../lookup/target.js";
import { dialectOf } from "../../syntax/modules/dialects.js";
import { type Breakage, type Caller, type Cause, habitOf } from "./breakage.js";
import type { SuppliedNames } from "./supplied-name.js";
import type { Versions } from "./versions.js";

/** A use of a name that this change took away. */
export async function lostName(
  caller: Caller,
  versions: Versions,
  supplied: SuppliedNames,
): Promise<Breakage | undefined> {
  const { now: missing, use } = caller;
  if (missing.kind !== "missing" || missing.what === "file") return undefined;
  const [removal, outcome] = [removalOf(missing, caller, versions), outcomeOf(missing, caller)];
  if (!removal || !outcome || (await supplied.has(missing, caller))) return undefined;
  const change = `\`${qualified(missing.owner, missing.name)}\` ${absence(missing)}`;
  return { cause: removal, change, habit: habitOf(use), outcome };
}

/** The innermost declaration that used to answer the look-up that now fails, if this change removed it. */
function removalOf(missing: Missing, { path, oldSteps }: Caller, versions: Versions): Cause | undefined {
  const where = versions.oldPathOf(missing.path);
  const start = missing.path === path ? 0 : oldSteps.findIndex((step) => step.path === where);
  for (const { path: file, name, line } of start < 0 ? [] : oldSteps.slice(start).reverse()) {
    if (name !== missing.name || !line || (missing.what === "name" && file !== where)) continue;
    const diff = versions.diffFrom(file);
    if (diff?.removed.includes(line)) return { path: diff.path, subject: name, removed: [line, line] };
  }
  return undefined;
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
