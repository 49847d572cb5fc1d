import type { Lab } from "../folder.js";
import { groupBy, tally } from "../lists.js";
import { openSources } from "../repositories.js";
import { compiledFolder, readTasks } from "../tasks/task.js";
import { lostAnchors } from "./anchors.js";
import { editionsOf, freeze, readRecords } from "./edition.js";
import { feedbackRecords } from "./from-feedback.js";
import { noteRecords } from "./from-notes.js";
import { baselineFailures, excludedRecords, recordsOfTask } from "./from-tasks.js";
import { type ClaimRecord, SPLITS, setAside } from "./record.js";
import { assignSplits } from "./splits.js";

export interface Built {
  edition: number;
  isNew: boolean;
  records: number;
  /** By split, then by role. */
  admitted: Record<string, Record<string, number>>;
  /** By reason. */
  quarantined: Record<string, number>;
  excluded: Record<string, number>;
  /** The imported notes and feedback among the quarantined, which their author can put right. */
  toRepair: { source: string; reason: string }[];
}

/** Gathers every claim, replays its anchor, gives it a split and freezes the result. */
export async function buildCorpus(lab: Lab, notes?: string): Promise<Built> {
  const clones = await openSources(lab);
  const answered = [...clones.keys()].flatMap((name) => readTasks(lab, compiledFolder(name)));
  const gathered = [
    ...answered.flatMap(recordsOfTask),
    ...(await noteRecords(lab, clones, notes)),
    ...baselineFailures(lab, answered),
  ];
  for (const [name, clone] of clones) gathered.push(...(await feedbackRecords(name, clone)));

  const distinct = [...groupBy(gathered, ({ id }) => id).values()].flatMap(([first]) => first ?? []);
  const lost = await lostAnchors(
    distinct.filter(({ state }) => state === "admitted"),
    clones,
  );
  const anchored = distinct.map((record) =>
    lost.has(record.id) ? setAside(record, "quarantined", "git does not have its quote at its line") : record,
  );

  const latest = editionsOf(lab).at(-1);
  const leftOut = [...clones.keys()].flatMap((name) => excludedRecords(lab, name));
  const records = assignSplits([...anchored, ...leftOut], latest ? readRecords(lab, latest) : []);
  records.sort((a, b) => (a.id < b.id ? -1 : 1));
  return { ...freeze(lab, records, answered), ...accountsOf(records) };
}

function accountsOf(records: readonly ClaimRecord[]): Omit<Built, "edition" | "isNew"> {
  const inState = (wanted: ClaimRecord["state"]): ClaimRecord[] => records.filter(({ state }) => state === wanted);
  const reasons = (state: ClaimRecord["state"]) => tally(inState(state).map(({ reason }) => reason ?? ""));
  const roles = (side: string) => tally(inState("admitted").flatMap(({ split, role }) => (split === side ? role : [])));
  const imported = inState("quarantined").filter(({ provenance: { kind } }) => kind === "note" || kind === "feedback");
  return {
    records: records.length,
    admitted: Object.fromEntries(SPLITS.map((split) => [split, roles(split)])),
    quarantined: reasons("quarantined"),
    excluded: reasons("excluded"),
    toRepair: imported
      .map(({ provenance, reason }) => ({ source: provenance.source, reason: reason ?? "" }))
      .sort((a, b) => a.source.localeCompare(b.source, "en", { numeric: true })),
  };
}
