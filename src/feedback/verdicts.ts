import { ReviewError } from "../domain/errors.js";
import type { Repository } from "../git/repository.js";
import { allEvents } from "./journal.js";
import type { FeedbackRecord } from "./record.js";
import { readFeedback, removeRecord, type Scope, type StoredRecord, writeRecord } from "./store.js";

export type Verdict = FeedbackRecord["verdict"];

export interface Judgement {
  verdict: Verdict;
  scope: Scope;
  reason?: string;
}

const SHORTEST_ID = 4;

/** Records a verdict on findings that a review has shown here. If any id is unknown, nothing is recorded. */
export async function judge(
  repository: Repository,
  ids: readonly string[],
  judgement: Judgement,
): Promise<StoredRecord[]> {
  const { verdict, scope } = judgement;
  const { records } = await readFeedback(repository);
  const known = [...records, ...allEvents(repository).filter(({ event }) => event === "shown")];
  const next = "copy it from `review last`, or for a finding from CI first run the same review here";
  return matching(ids, known, (id) => `No review here has shown a finding with the id "${id}"; ${next}.`).map(
    ({ finding, anchor }) => {
      const earlier = records.filter((record) => record.finding.id === finding.id);
      const agreeing = earlier.filter((record) => record.verdict === verdict);
      const reason = judgement.reason ?? agreeing.at(-1)?.reason ?? null;
      const kept =
        agreeing.find((record) => record.scope === scope && record.reason === reason) ??
        writeRecord(repository, scope, { version: 1, verdict, reason, finding, anchor, at: new Date().toISOString() });
      // The team's files stay: git would take a replaced one for a rename, and two of those conflict.
      for (const record of earlier) if (record.scope === "personal" && record.file !== kept.file) removeRecord(record);
      return kept;
    },
  );
}

/** Removes every record of this verdict on the findings, the team's included, and returns them. */
export async function undo(repository: Repository, ids: readonly string[], verdict: Verdict): Promise<StoredRecord[]> {
  const records = (await readFeedback(repository)).records.filter((record) => record.verdict === verdict);
  const list = `review ${verdict === "dismissed" ? "dismiss" : "accept"} --list`;
  const named = matching(ids, records, (id) => `No finding with the id "${id}" is ${verdict}; see \`${list}\`.`);
  const removed = records.filter(({ finding }) => named.some((record) => record.finding.id === finding.id));
  for (const record of removed) removeRecord(record);
  return removed;
}

/** The last item for each id, which can be shortened as a commit's can. */
function matching<Item extends Pick<FeedbackRecord, "finding">>(
  ids: readonly string[],
  items: readonly Item[],
  unknown: (id: string) => string,
): Item[] {
  const latest = new Map(items.map((item) => [item.finding.id, item]));
  const chosen = ids.map((id) => {
    if (id.length < SHORTEST_ID)
      throw new ReviewError(`"${id}" is too short for an id; give at least its first ${SHORTEST_ID} characters.`);
    const matches = [...latest.values()].filter(({ finding }) => finding.id.startsWith(id.toLowerCase()));
    if (!matches[0]) throw new ReviewError(unknown(id));
    if (matches.length === 1) return matches[0];
    throw new ReviewError(
      `"${id}" could be ${matches.map(({ finding }) => finding.id).join(" or ")}; give the whole id.`,
    );
  });
  return [...new Set(chosen)];
}
