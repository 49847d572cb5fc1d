import { basename } from "node:path";
import { readFeedback } from "../../feedback/store.js";
import type { Repository } from "../../git/repository.js";
import { type ClaimRecord, toRecord } from "./record.js";

/** Accepted and dismissed findings, the clone's own and the team's. */
export async function feedbackRecords(repository: string, clone: Repository): Promise<ClaimRecord[]> {
  const { records, unreadable } = await readFeedback(clone);
  const damaged = unreadable.map((source) => {
    const check = {
      method: "a developer's verdict",
      expected: "A feedback record.",
      observed: "A file that cannot be read.",
    };
    const about = {
      text: basename(source),
      provenance: { kind: "feedback", source },
      task: null,
      anchor: null,
      links: [],
      code: [],
    };
    return toRecord({ ...about, ...check, outcome: "unconfirmed" }, "its file is damaged or from a later version");
  });
  const judged = records.map(({ verdict, reason, finding, anchor, file }) => {
    const { base, head, side, line, quote } = anchor;
    const [path, blob] = side === "old" ? [anchor.oldPath, anchor.oldBlob] : [anchor.path, anchor.blob];
    const isDisputed = records.some((other) => other.finding.id === finding.id && other.verdict !== verdict);
    // Without a reason, "wrong" cannot be told from "not now".
    const isBare = verdict === "dismissed" && !reason?.trim();
    return toRecord(
      {
        text: finding.messages.join("\n"),
        rubric: finding.rubric,
        provenance: { kind: "feedback", source: file },
        task: null,
        anchor: blob ? { repository, base, head, path, object: blob, line, quote } : null,
        method: "a developer's verdict",
        expected: "The finding is accepted.",
        observed: reason ? `${verdict}: ${reason}` : verdict,
        outcome: isDisputed || isBare ? "unconfirmed" : verdict === "accepted" ? "confirmed" : "refuted",
        links: [`finding ${finding.id}`],
        code: finding.frame.map(({ text }) => text),
      },
      isDisputed ? "it was both accepted and dismissed" : isBare ? "it was dismissed without a reason" : undefined,
    );
  });
  return [...judged, ...damaged];
}
