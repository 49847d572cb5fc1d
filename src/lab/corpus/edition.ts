import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { z } from "zod";
import { ReviewError } from "../../domain/errors.js";
import { type Lab, toJsonLines, writeWhole } from "../folder.js";
import { groupBy } from "../lists.js";
import { type Answered, readTasks } from "../tasks/task.js";
import { CLAIM_RECORD, type ClaimRecord, SPLITS, type Split } from "./record.js";

const MANIFEST = z.object({ frozenAt: z.iso.datetime(), sha256: z.record(z.string(), z.string()) });
const SET_ASIDE = "set-aside.jsonl";
const FILES = [
  ...SPLITS.flatMap((split) => ["claims", "tasks", "references"].map((name) => `${split}/${name}.jsonl`)),
  SET_ASIDE,
];

const folderOf = (edition: number): string => `corpus/${edition}`;
const manifestOf = (edition: number): string => `${folderOf(edition)}/manifest.json`;
const sha256 = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");

/** Oldest first. The manifest is written last, so a folder without one is no edition. */
export function editionsOf(lab: Lab): number[] {
  return lab
    .list("corpus")
    .map(Number)
    .filter((edition) => lab.has(manifestOf(edition)))
    .sort((a, b) => a - b);
}

export function latestEdition(lab: Lab): number {
  const edition = editionsOf(lab).at(-1);
  if (edition) return edition;
  throw new ReviewError("This lab has no corpus yet; run `review lab corpus`.");
}

/** Writes a new edition, unless the latest holds just the same. */
export function freeze(
  lab: Lab,
  records: readonly ClaimRecord[],
  answered: readonly Answered[],
): { edition: number; isNew: boolean } {
  const isIn = (split: Split) => (record: ClaimRecord) => record.state === "admitted" && record.split === split;
  const byTask = groupBy(
    records.filter(({ provenance }) => provenance.kind !== "run"),
    ({ task }) => task,
  );
  const contents = new Map<string, unknown[]>([[SET_ASIDE, records.filter(({ state }) => state !== "admitted")]]);
  for (const split of SPLITS) {
    // A task is graded on all its faults, so all must stand on this side. One that was withdrawn is no longer among them.
    const own = answered.filter(
      ({ task, reference }) => byTask.get(task.id)?.filter(isIn(split)).length === (reference.faults.length || 1),
    );
    contents.set(`${split}/claims.jsonl`, records.filter(isIn(split)));
    contents.set(
      `${split}/tasks.jsonl`,
      own.map(({ task }) => task),
    );
    contents.set(
      `${split}/references.jsonl`,
      own.map(({ reference }) => reference),
    );
  }
  const texts = FILES.map((name) => ({ name, text: toJsonLines(contents.get(name) ?? []) }));
  const sums = Object.fromEntries(texts.map(({ name, text }) => [name, sha256(text)]));
  const latest = editionsOf(lab).at(-1) ?? 0;
  const before = latest ? lab.read(manifestOf(latest), MANIFEST).sha256 : {};
  if (FILES.every((name) => before[name] === sums[name])) return { edition: latest, isNew: false };
  for (const { name, text } of texts) writeWhole(lab.path(`${folderOf(latest + 1)}/${name}`), text);
  lab.write(manifestOf(latest + 1), { frozenAt: new Date().toISOString(), sha256: sums });
  return { edition: latest + 1, isNew: true };
}

/** Stands for all of an edition's files. Nothing if there is no such edition. */
export function checksumOf(lab: Lab, edition: number): string | undefined {
  return lab.has(manifestOf(edition)) ? sha256(readFileSync(lab.path(manifestOf(edition)))) : undefined;
}

/** The files that are missing, or are not as they were frozen. */
export function alteredFiles(lab: Lab, edition: number): string[] {
  const sums = lab.read(manifestOf(edition), MANIFEST).sha256;
  return FILES.flatMap((name) => {
    const file = `${folderOf(edition)}/${name}`;
    return lab.has(file) && sha256(readFileSync(lab.path(file))) === sums[name] ? [] : lab.path(file);
  });
}

function requireIntact(lab: Lab, edition: number): void {
  const [altered] = alteredFiles(lab, edition);
  if (!altered) return;
  throw new ReviewError(
    `${altered} is not as it was frozen; restore it, or delete ${lab.path(folderOf(edition))} and run \`review lab corpus\`.`,
  );
}

export function readRecords(lab: Lab, edition: number): ClaimRecord[] {
  requireIntact(lab, edition);
  return [...SPLITS.map((split) => `${split}/claims.jsonl`), SET_ASIDE].flatMap((name) =>
    lab.rows(`${folderOf(edition)}/${name}`, CLAIM_RECORD),
  );
}

interface Part {
  edition: number;
  split: Split;
}

const TEST_LOG = "test-uses.jsonl";
const TEST_USE = z.object({ at: z.iso.datetime(), edition: z.int(), use: z.string() });

/** The one way to a split's tasks, so that every use of the test split is logged. */
export function openSplit(lab: Lab, { edition, split }: Part, use: string): Answered[] {
  requireIntact(lab, edition);
  logUse(lab, { edition, split }, use);
  return readTasks(lab, `${folderOf(edition)}/${split}`);
}

export function logUse(lab: Lab, { edition, split }: Part, use: string): void {
  if (split === "test") lab.append(TEST_LOG, { at: new Date().toISOString(), edition, use });
}

export const testUses = (lab: Lab): z.infer<typeof TEST_USE>[] => lab.rows(TEST_LOG, TEST_USE);
