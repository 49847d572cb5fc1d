import { join } from "node:path";
import { hashOf } from "../../domain/hash.js";
import { blame, type Origin } from "../../git/blame.js";
import type { Commit } from "../../git/past.js";
import { readSealed, writeSealed } from "../../store/sealed-file.js";
import { isTest } from "../../units/file-kinds.js";
import { groupBy, unique } from "../lists.js";
import { inParallel } from "../progress.js";
import { isCode, tokensIn } from "../tokens.js";
import { doubtAboutFix, doubtAboutOrigin, restoresOldCode } from "./doubts.js";
import { type FileHunk, type History, sizeOf } from "./history.js";
import { kindOf, reasonIn, revertedBy } from "./messages.js";
import { keywordsOf, type Mined, placesOf } from "./mined.js";
import type { Fault } from "./task.js";

// Past this a fix is not even blamed: it would make suspects of commits that it only brushed.
const MAX_BLAMED_LINES = 40;

/** Traces each fix and revert to the one commit that wrote the lines that it changed. */
export async function mineFixes(history: History, commits: readonly Commit[], cache: string): Promise<Mined> {
  const fixes = commits.filter((commit) => commit.base && kindOf(commit) && history.codeOf(commit).length > 0);
  const isSmall = (fix: Commit): boolean => sizeOf(history.codeOf(fix)) <= MAX_BLAMED_LINES;
  await history.readPatches(fixes.filter(isSmall));
  const blamed = await inParallel("tracing fixes", fixes, history.onProgress, async (fix) => {
    const hunks = isSmall(fix) ? history.hunksOf(fix).filter(changesCode) : undefined;
    const origins = hunks ? await originsOf(history, fix, hunks, cache) : [];
    return { fix, hunks: hunks ?? [], origins, doubt: doubtAboutFix(fix, hunks, origins) };
  });
  const culprits = await history.commits(blamed.flatMap(({ doubt, origins }) => (!doubt && origins[0]?.commit) || []));
  await history.readPatches(culprits);

  const mined: Mined = { traced: [], excluded: [], suspects: fixes.flatMap((fix) => revertedBy(fix) ?? []) };
  // A fix that was picked onto a release branch and merged back is in the history twice.
  const seen = new Set<string>();
  for (const { fix, hunks, origins, doubt } of blamed.toReversed()) {
    mined.suspects.push(...origins.map(({ commit }) => commit));
    const change = culprits.find(({ id }) => id === origins[0]?.commit);
    const written = change ? history.hunksOf(change) : [];
    const edit = hashOf(
      origins,
      hunks.map(({ added }) => tokensIn(added)),
    );
    const reason =
      doubt ??
      doubtAboutOrigin({ fix, hunks, origins, change, written }) ??
      (seen.has(edit) ? "it repeats another fix" : undefined);
    if (!reason) seen.add(edit);
    const origin = kindOf(fix) ?? "fix";
    if (reason) mined.excluded.push({ origin, source: fix.id, text: fix.subject, reason });
    else if (change) mined.traced.push({ change, fault: { origin, ...faultOf(fix, hunks, origins, written) } });
  }
  return mined;
}

function changesCode({ removed, added }: FileHunk): boolean {
  return [...removed, ...added].some(isCode) && tokensIn(removed).join(" ") !== tokensIn(added).join(" ");
}

/** The lines that a fix replaced speak for it. Only where it replaced none do the lines around what it added. */
async function originsOf({ git }: History, fix: Commit, hunks: readonly FileHunk[], cache: string): Promise<Origin[]> {
  const replaced = hunks.flatMap(({ file, oldLine, removed }) =>
    removed.flatMap((text, offset) => (isCode(text) ? { path: file.oldPath, line: oldLine + offset } : [])),
  );
  const above = hunks.flatMap(({ file, oldLine }) => (oldLine > 0 ? { path: file.oldPath, line: oldLine } : []));
  const origins: Origin[] = [];
  for (const [path, own] of groupBy(replaced.length > 0 ? replaced : above, ({ path }) => path)) {
    const ranges = unique(own.map(({ line }) => line)).map((line): [number, number] => [
      line,
      replaced.length > 0 ? line : line + 1,
    ]);
    const file = join(cache, hashOf(fix.base, path, ranges));
    const known = await readSealed<Origin[]>(file);
    const found = known ?? (await blame(git, fix.base ?? "", path, ranges));
    // A shallow clone blames its oldest commit for all that came before, which is wrong once it is deepened.
    if (!known && !found.some(({ isOldest }) => isOldest)) await writeSealed(file, found);
    origins.push(...found);
  }
  return origins;
}

function faultOf(
  fix: Commit,
  hunks: readonly FileHunk[],
  origins: readonly Origin[],
  written: readonly FileHunk[],
): Omit<Fault, "origin"> {
  const [rejected, accepted] = [hunks.flatMap(({ removed }) => removed), hunks.flatMap(({ added }) => added)];
  const isBorneOut = fix.files.some(({ path }) => isTest(path)) || restoresOldCode(hunks, written);
  return {
    id: fix.id.slice(0, 10),
    evidence: isBorneOut ? "strong" : "plain",
    source: fix.id,
    text: `${fix.subject}\n\n${fix.body}`.trim(),
    places: placesOf(origins),
    summary: reasonIn(fix),
    keywords: keywordsOf(rejected, accepted),
    fixedBy: fix.id,
    rejected,
    accepted,
  };
}
