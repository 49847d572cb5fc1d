import type { Change } from "../../domain/change.js";
import type { Evidence } from "../../domain/claim.js";
import { splitLines } from "../../domain/text.js";
import type { Breakage } from "./breakage.js";
import { callersIn } from "./callers.js";
import { candidatesFor } from "./candidates.js";
import { changedSignature } from "./changed-signature.js";
import { lostFile } from "./lost-file.js";
import { lostName } from "./lost-name.js";
import { SuppliedNames } from "./supplied-name.js";
import { suspectsOf } from "./suspects.js";
import { Versions } from "./versions.js";

export interface StaleCaller extends Breakage {
  evidence: Evidence;
}

export interface Search {
  stale: StaleCaller[];
  unchecked: ReadonlySet<string>;
}

/** Every caller that fitted before the change and no longer does. */
export async function findStaleCallers(change: Change, signal: AbortSignal): Promise<Search> {
  const versions = new Versions(change, signal);
  try {
    const supplied = new SuppliedNames(versions);
    const stale: StaleCaller[] = [];
    const suspects = await suspectsOf(versions);
    for (const { path, words } of await candidatesFor(suspects, versions)) {
      await versions.keepToTime();
      const lines = splitLines((await versions.after.files.text(path)) ?? "");
      for (const caller of await callersIn(path, words, versions)) {
        const breakage =
          changedSignature(caller, versions) ??
          (await lostFile(caller, versions)) ??
          (await lostName(caller, versions, supplied));
        const { line } = caller.use;
        if (breakage) stale.push({ ...breakage, evidence: { path, line, quote: lines[line - 1]?.trim() ?? "" } });
      }
    }
    if (versions.isOutOfParses) for (const { path } of suspects) versions.unchecked.add(path);
    return { stale, unchecked: versions.unchecked };
  } finally {
    versions.dispose();
  }
}
