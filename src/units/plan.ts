import { type Change, type FileDiff, MAX_FILE_BYTES, type Opacity } from "../domain/change.js";
import { isOutOfTime } from "../domain/errors.js";
import { pathMatcher } from "../domain/globs.js";
import { OUT_OF_TIME } from "../domain/observation.js";
import { keepToTime } from "../domain/pace.js";
import { type NotReviewed, regionOfDiff, type Skipped, type Unit } from "../domain/unit.js";
import { languageOf } from "../syntax/languages.js";
import { Allowance, type FileTexts, PAST_ALLOWANCE } from "./allowance.js";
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
  "change-too-large": "the whole change is too large to compare; split it",
  unmerged: "it has an unresolved merge conflict",
};

/** Turns a change into units, riskiest first. Files past a limit, or not done when `signal` aborts, are listed. */
export async function planUnits(change: Change, ignore: readonly string[], signal: AbortSignal): Promise<Plan> {
  const plan: Plan = { units: [], skipped: [], notReviewed: [] };
  const files = chooseFiles(change.files, ignore, plan).sort((a, b) => riskRank(a) - riskRank(b));
  const allowance = new Allowance();
  let done = 0;
  let reason = PAST_ALLOWANCE;
  try {
    for await (const file of withTexts(files, change, signal)) {
      if (!allowance.spend(file)) break;
      await addFile(plan, file, change.resolvesMerge, signal);
      done++;
    }
  } catch (error) {
    if (!isOutOfTime(error, signal)) throw error;
    reason = OUT_OF_TIME;
  }
  for (const diff of files.slice(done)) plan.notReviewed.push({ ...regionOfDiff(diff), reason });
  return plan;
}

async function* withTexts(files: readonly FileDiff[], change: Change, signal: AbortSignal): AsyncGenerator<FileTexts> {
  for (let start = 0; start < files.length; start += FILES_PER_READ) {
    signal.throwIfAborted();
    const batch = files.slice(start, start + FILES_PER_READ);
    const [before, after] = await Promise.all([
      change.before.read(batch.filter(({ status }) => status !== "added").map(({ oldPath }) => oldPath)),
      change.after.read(batch.filter(({ status }) => status !== "deleted").map(({ path }) => path)),
    ]);
    for (const diff of batch) {
      await keepToTime(signal);
      yield { diff, before: before.get(diff.oldPath) ?? "", after: after.get(diff.path) ?? "" };
    }
  }
}

function chooseFiles(files: readonly FileDiff[], ignore: readonly string[], plan: Plan): FileDiff[] {
  const isIgnored = pathMatcher(ignore);
  return files.filter((diff) => {
    const { path, opaque } = diff;
    const byName = isIgnored(path) ? "ignored by the configuration" : skipReasonByName(path);
    const isPastLimit = opaque === "change-too-large" || (opaque === "too-large" && isSource(path));
    if (opaque === "unmerged" || (isPastLimit && !byName)) {
      plan.notReviewed.push({ ...regionOfDiff(diff), reason: OPAQUE[opaque] });
      return false;
    }
    const reason = byName ?? (opaque && OPAQUE[opaque]);
    if (reason) plan.skipped.push({ path, reason });
    return !reason;
  });
}

async function addFile(plan: Plan, texts: FileTexts, resolvesMerge: boolean, signal: AbortSignal): Promise<void> {
  const { diff, before, after } = texts;
  const byText = skipReasonByText(before, after);
  if (byText) return void plan.skipped.push({ path: diff.path, reason: byText });
  const language = languageOf(diff.path, after || before);
  const file = { diff, language: language?.name ?? null, before, after };
  const { units, notReviewed, skipReason } = await unitsOfFile(file, language, resolvesMerge, signal);
  // With no line to read, a rename can still leave its importers behind.
  if (skipReason && diff.status === "renamed" && language)
    plan.units.push({ file, symbol: "", lines: [], continues: false });
  if (skipReason) plan.skipped.push({ path: diff.path, reason: skipReason });
  // One file can have more units than a call can take arguments.
  for (const unit of units) plan.units.push(unit);
  plan.notReviewed.push(...notReviewed);
}
