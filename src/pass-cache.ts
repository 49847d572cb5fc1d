import { statSync } from "node:fs";
import { join } from "node:path";
import { fingerprintOf } from "./checks/fingerprint.js";
import type { Change } from "./domain/change.js";
import { hashOf } from "./domain/hash.js";
import { OUT_OF_TIME } from "./domain/observation.js";
import { deadline } from "./domain/pace.js";
import { packageFile } from "./domain/package-file.js";
import { emptyReport, type Report } from "./domain/report.js";
import { backendId } from "./engine/backend.js";
import { type Footing, footingOf, type GitChange, isFromGit, standsOn } from "./git/footing.js";
import type { Pass, PassOptions, Reviewer, ReviewerFor } from "./review.js";
import { trimAnswerCache } from "./store/answer-cache.js";
import { readSealed, writeSealed } from "./store/sealed-file.js";
import { slowParses } from "./syntax/parse.js";

interface Saved {
  /** The files that were read, for which the reviewer was chosen. */
  paths: readonly string[];
  reviewer: string;
  /** One for each change. */
  footings: Footing[];
  report: Report;
}

const MAX_SAVED_PASSES = 200;

// A saved report needs none of the pass's code.
const review: typeof import("./review.js").review = async (...call) => (await import("./review.js")).review(...call);

/**
 * The pass, or its saved report where the change, the reviewer, the program and all that the pass read, listed or
 * searched for in the trees are as they were. Any difference means a new pass, which reuses only the model's answers.
 * Without a folder, nothing is saved or reused.
 */
export async function reviewOnce(
  folder: string | undefined,
  changes: readonly Change[],
  reviewerFor: ReviewerFor,
  options: PassOptions,
): Promise<Report> {
  if (changes.every(({ files }) => files.length === 0)) return emptyReport();
  const endsAt = performance.now() + (options.budgetMs ?? Infinity);
  if (!folder || !changes.every(isFromGit)) return (await review(changes, reviewerFor, options)).report;
  // Whatever goes wrong here is for the pass to meet and explain.
  const key = await keyOf(changes, options).catch(() => undefined);
  const saved = key ? await readSealed<Saved>(join(folder, key)) : undefined;
  let opened: { paths: readonly string[]; reviewer: Reviewer } | undefined;
  const open: ReviewerFor = async (paths, signal) => {
    opened ??= { paths, reviewer: await reviewerFor(paths, signal) };
    return opened.reviewer;
  };
  if (saved && (await allStandOn(changes, saved.footings).catch(() => false))) {
    const reviewer = await open(saved.paths, options.signal ?? deadline(endsAt - performance.now()));
    if (identityOf(reviewer, saved.paths) === saved.reviewer) return saved.report;
  }

  const slowParsesBefore = slowParses();
  const pass = await review(changes, open, { ...options, budgetMs: endsAt - performance.now() });
  const { report, observations, wasDoubted } = pass;
  const isLate = performance.now() >= endsAt || options.signal?.aborted || slowParses() > slowParsesBefore;
  // A doubt is settled outside the pass.
  if (key && opened && !isLate && !lackedTime(pass) && !wasDoubted) {
    const footings = await Promise.all(changes.map(footingOf)).catch(() => undefined);
    if (!footings?.every((footing) => footing !== undefined)) return report;
    const cachedUnits = observations.filter(({ scores }) => Object.keys(scores).length > 0).length;
    const again = { ...report, stats: { ...report.stats, cachedUnits, tokensRead: 0, tokensWritten: 0 } };
    const { paths, reviewer } = opened;
    await writeSealed(join(folder, key), {
      paths,
      reviewer: identityOf(reviewer, paths),
      footings,
      report: again,
    } satisfies Saved);
    await trimAnswerCache(folder, MAX_SAVED_PASSES);
  }
  return report;
}

/** Any other gap, such as a line that is too long, would be there again. */
function lackedTime({ report, observations }: Pass): boolean {
  const gaps = [...report.notReviewed, ...observations.flatMap(({ unfinished }) => unfinished ?? [])];
  return gaps.some(({ reason }) => reason === OUT_OF_TIME);
}

async function allStandOn(changes: readonly GitChange[], footings: readonly Footing[]): Promise<boolean> {
  const each = changes.map((change, index) => footings[index] && standsOn(change, footings[index]));
  return (await Promise.all(each)).every(Boolean);
}

async function keyOf(
  changes: readonly GitChange[],
  { ignore, skipped, all }: PassOptions,
): Promise<string | undefined> {
  const parts: unknown[] = [];
  for (const change of changes) {
    if (change.files.length === 0) return undefined;
    parts.push(
      [...change.before.known],
      [...change.after.known],
      change.files,
      change.resolvesMerge,
      await skipped?.(change),
    );
  }
  // Every build and every installation writes this file anew.
  return hashOf(statSync(packageFile("dist/review.js")).ctimeMs, backendId(), ignore, !!all, parts);
}

function identityOf({ model, checks, policy }: Reviewer, paths: readonly string[]): string {
  const fingerprints = checks.map((check) => fingerprintOf(check, model.identity));
  const byPath = paths.map((path) => hashOf(policy.at?.(path), ...checks.map(({ rulesFor }) => rulesFor?.(path))));
  return hashOf(model.identity, fingerprints, policy.checks, byPath, policy.extraHedges);
}
