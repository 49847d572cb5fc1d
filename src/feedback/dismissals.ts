import { cluster } from "../decide/cluster.js";
import { OVER_THE_CAP } from "../decide/decide.js";
import { statusOf } from "../decide/status.js";
import type { Finding, Report, Withheld } from "../domain/report.js";
import { versionId } from "../git/provenance.js";
import { resolveCommit } from "../git/revisions.js";
import { GitTree } from "../git/tree.js";
import { type ChangedFile, changedFiles, fileOf } from "./anchor.js";
import type { Reviewed } from "./apply.js";
import { type IgnoreFinder, ignoresIn } from "./ignores.js";
import type { FeedbackRecord } from "./record.js";
import { committedRecords, readFeedback } from "./store.js";

interface Dismissal {
  /** Who or what dismissed it, as it reads after "dismissed". */
  how: string;
  reason: string | null;
  /** The change under review brought this dismissal, and is being checked against its base. */
  byTheChange: boolean;
}

export interface Applied {
  report: Report;
  /** The findings of the report that nobody has dismissed. */
  undismissed: Finding[];
}

/** Withholds the dismissed findings. One that a branch dismissed itself stays in sight under `--base`, as advice. */
export async function applyDismissals(report: Report, reviewed: Reviewed): Promise<Applied> {
  const sources = [await recorded(reviewed), commented(reviewed)];
  const kept: Finding[] = [];
  const advice: Finding[] = [];
  let withheld = [...report.withheld];
  const waiting = [...report.findings];
  for (const finding of waiting) {
    const found = (await Promise.all(sources.map((source) => source(finding)))).flat();
    const dismissal = found.find(({ byTheChange }) => !byTheChange) ?? found[0];
    if (!dismissal) {
      kept.push(finding);
      continue;
    }
    const why = `${dismissal.how}${dismissal.reason ? `: ${dismissal.reason}` : ""}`;
    if (dismissal.byTheChange) {
      const note = `${finding.blocking ? "This would block, but the" : "The"} change itself dismisses it ${why}`;
      advice.push({ ...finding, blocking: false, messages: [...finding.messages, note] });
    } else {
      withheld.push({ ...finding, blocking: false, reason: `it was dismissed ${why}` });
    }
    const successors = nextOverTheCap(finding.check, withheld);
    withheld = withheld.filter((held) => !successors.includes(held));
    waiting.push(...cluster(successors.map(({ reason: _, ...successor }) => successor)));
  }
  const undismissed = cluster(kept);
  const decided = { ...report, findings: [...undismissed, ...advice], withheld };
  return { report: { ...decided, status: statusOf(decided) }, undismissed };
}

/** Every phrasing of the finding that takes a dismissed one's place among the few that an unmeasured check shows. */
function nextOverTheCap(check: string, withheld: readonly Withheld[]): Withheld[] {
  const queue = withheld.filter((held) => held.check === check && held.reason === OVER_THE_CAP);
  const [next] = queue;
  return queue.filter(({ path, side, line }) => path === next?.path && side === next.side && line === next.line);
}

type Source = (finding: Finding) => Dismissal[] | Promise<Dismissal[]>;

async function recorded({ repository, selection, changes }: Reviewed): Promise<Source> {
  const { git } = repository;
  const { records } = await readFeedback(repository);
  // A pushed or reviewed commit need not be the one that is checked out.
  const commits = changes.map(({ after }) => after).filter(versionId);
  const team = [
    ...records.filter(({ scope }) => scope === "team"),
    ...(await Promise.all(commits.map(committedRecords))).flat(),
  ];
  const isBranch = selection.kind === "base";
  const agreed = isBranch
    ? await committedRecords(new GitTree(git, await resolveCommit(git, selection.ref), new Map()))
    : [];
  const groups: [FeedbackRecord[], string, boolean][] = [
    [records.filter(({ scope }) => scope === "personal"), "in this clone", false],
    [agreed, "for the team", false],
    [team, "for the team", isBranch],
  ];
  return ({ id }) =>
    groups.flatMap(([group, how, byTheChange]) =>
      group
        .filter(({ verdict, finding }) => verdict === "dismissed" && finding.id === id)
        .map(({ reason }) => ({ how, reason, byTheChange }))
        .reverse(),
    );
}

function commented({ selection, changes }: Reviewed): Source {
  const files = changedFiles(changes);
  const finders = new Map<ChangedFile, IgnoreFinder>();
  return async (finding) => {
    const file = fileOf(finding, files);
    if (!file) return [];
    const { change, diff } = file;
    const find =
      finders.get(file) ?? (await ignoresIn(diff, (await change.after.read([diff.path])).get(diff.path) ?? ""));
    finders.set(file, find);
    const ignore = find(finding);
    if (!ignore) return [];
    // The frame is redacted and the file is not, so only words that the frame shows are repeated.
    const reason = finding.frame.some(({ text }) => text.includes(ignore.reason)) ? ignore.reason : null;
    const byTheChange = selection.kind === "base" && diff.added.includes(ignore.line);
    return [{ how: `by the review-ignore comment on line ${ignore.line}`, reason, byTheChange }];
  };
}
