import { setImmediate } from "node:timers/promises";
import picomatch from "picomatch";
import { type Change, type FileDiff, MAX_FILE_BYTES, type Opacity } from "../domain/change.js";
import { OUT_OF_TIME } from "../domain/observation.js";
import { type NotReviewed, regionOfDiff, type Skipped, type Unit } from "../domain/unit.js";
import { languageOf } from "../syntax/languages.js";
import { isSource, riskRank, skipReasonByName, skipReasonByText } from "./file-kinds.js";
import { unitsOfFile } from "./file-units.js";

/** Every changed file is in at least one of these. */
export interface Plan {
  units: Unit[];
  skipped: Skipped[];
  notReviewed: NotReviewed[];
}

const FILES_PER_READ = 100;

const OPAQUE: Record<Opacity, string> = {
  binary: "binary",
  symlink: "symbolic link",
  submodule: "submodule",
  "too-large": `larger than ${MAX_FILE_BYTES / 2 ** 20} MiB`,
  unmerged: "it has an unresolved merge conflict",
};

/** Turns a change into units, riskiest first. Files not reached before `signal` aborts are listed. */
export async function planUnits(change: Change, ignore: readonly string[], signal: AbortSignal): Promise<Plan> {
  const plan: Plan = { units: [], skipped: [], notReviewed: [] };
  const files = chooseFiles(change.files, ignore, plan).sort((a, b) => riskRank(a) - riskRank(b));
  for (let start = 0; start < files.length; start += FILES_PER_READ) {
    const batch = files.slice(start, start + FILES_PER_READ);
    const toRead = signal.aborted ? [] : batch;
    const [before, after] = await Promise.all([
      change.before.read(toRead.filter(({ status }) => status !== "added").map(({ oldPath }) => oldPath)),
      change.after.read(toRead.filter(({ status }) => status !== "deleted").map(({ path }) => path)),
    ]);
    for (const diff of batch) {
      if (signal.aborted) {
        plan.notReviewed.push({ ...regionOfDiff(diff), reason: OUT_OF_TIME });
        continue;
      }
      await addFile(plan, change, diff, before.get(diff.oldPath) ?? "", after.get(diff.path) ?? "");
      // Parsing never waits, so the timer behind the signal needs a turn.
      await setImmediate();
    }
  }
  return plan;
}

function chooseFiles(files: readonly FileDiff[], ignore: readonly string[], plan: Plan): FileDiff[] {
  const isIgnored = picomatch(ignore.flatMap(asGlobs), { dot: true });
  return files.filter((diff) => {
    const { path, opaque } = diff;
    const byName = isIgnored(path) ? "ignored by the configuration" : skipReasonByName(path);
    if (opaque === "unmerged" || (opaque === "too-large" && !byName && isSource(path))) {
      plan.notReviewed.push({ ...regionOfDiff(diff), reason: OPAQUE[opaque] });
      return false;
    }
    const reason = byName ?? (opaque && OPAQUE[opaque]);
    if (reason) plan.skipped.push({ path, reason });
    return !reason;
  });
}

/** As in .gitignore: a pattern without a slash inside matches at any depth, and a folder covers what it holds. */
function asGlobs(pattern: string): string[] {
  const name = pattern.replace(/\/$/, "");
  const glob = name.includes("/") ? name.replace(/^\.?\//, "") : `**/${name}`;
  return [glob, `${glob}/**`];
}

async function addFile(plan: Plan, change: Change, diff: FileDiff, before: string, after: string): Promise<void> {
  const byText = skipReasonByText(before, after);
  if (byText) return void plan.skipped.push({ path: diff.path, reason: byText });
  const language = languageOf(diff.path, after || before);
  const file = { diff, language: language?.name ?? null, before, after };
  const { units, notReviewed, skipReason } = await unitsOfFile(file, language, change.resolvesMerge);
  // With no line to read, a rename can still leave its importers behind.
  if (skipReason && diff.status === "renamed" && language)
    plan.units.push({ file, symbol: "", lines: [], continues: false });
  if (skipReason) plan.skipped.push({ path: diff.path, reason: skipReason });
  plan.units.push(...units);
  plan.notReviewed.push(...notReviewed);
}
