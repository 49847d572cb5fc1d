import type { Lab } from "../folder.js";
import { openSources } from "../repositories.js";
import { lostAnchors } from "./anchors.js";
import { alteredFiles, editionsOf, latestEdition, readRecords, testUses } from "./edition.js";
import { kinOf } from "./families.js";
import { type ClaimRecord, roleOf } from "./record.js";

export interface Checked {
  edition: number;
  ready: boolean;
  covers: string;
  problems: string[];
  testUses: number;
}

const COVERS =
  "Integrity alone: checksums, anchors, roles and leaks between splits. It does not say that the labels are right, or that there are enough.";

export async function checkCorpus(lab: Lab): Promise<Checked> {
  const edition = latestEdition(lab);
  const altered = editionsOf(lab).flatMap((one) => alteredFiles(lab, one));
  const problems =
    altered.length > 0 ? altered.map((file) => `${file} is not as it was frozen.`) : await problemsIn(lab, edition);
  return { edition, ready: problems.length === 0, covers: COVERS, problems, testUses: testUses(lab).length };
}

async function problemsIn(lab: Lab, edition: number): Promise<string[]> {
  const records = readRecords(lab, edition);
  const admitted = records.filter(({ state }) => state === "admitted");
  const lost = await lostAnchors(admitted, await openSources(lab));
  const previous = editionsOf(lab).at(-2);
  const earlier = new Map((previous ? readRecords(lab, previous) : []).map(({ id, split }) => [id, split]));
  const hasMoved = ({ id, split }: ClaimRecord): boolean => (earlier.get(id) ?? split) !== split;
  const leaks = [...kinOf(records.filter(({ split }) => split))].flatMap(([one, kin]) =>
    [...kin]
      .filter((other) => one.id < other.id && one.split !== other.split)
      .map((other) => `Records ${one.id} (${one.split}) and ${other.id} (${other.split}) are about the same code.`),
  );
  return [
    ...[...lost].map((id) => `Record ${id} can no longer be replayed; \`review lab corpus\` quarantines it.`),
    ...records
      .filter((record) => record.role !== roleOf(record))
      .map(({ id, role }) => `Record ${id} has not earned the role "${role}".`),
    ...records.filter(hasMoved).map(({ id }) => `Record ${id} has changed its split.`),
    ...leaks,
  ];
}
