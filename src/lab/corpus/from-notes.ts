import { z } from "zod";
import { hashOf } from "../../domain/hash.js";
import { splitLines } from "../../domain/text.js";
import { textsNamed } from "../../git/afterwards.js";
import { fullCommitIds, isAncestor } from "../../git/commit-ids.js";
import type { Repository } from "../../git/repository.js";
import type { Lab } from "../folder.js";
import { importRows, type Row } from "../rows.js";
import { editAt } from "../tasks/rounds.js";
import { type ClaimRecord, toRecord } from "./record.js";

const SHORT_ID = z.string().regex(/^[0-9a-f]{7,64}$/, "expected a commit id");
const WORDS = z.string().trim().min(1);

const NOTE = z.strictObject({
  id: z.coerce.string().optional(),
  text: WORDS,
  repository: z.string().optional(),
  commit: SHORT_ID.optional(),
  path: z.string().optional(),
  line: z.int().positive().optional(),
  quote: WORDS.optional(),
  fixedBy: SHORT_ID.optional(),
  check: z
    .strictObject({
      method: WORDS,
      expected: WORDS,
      observed: WORDS,
      outcome: z.enum(["confirmed", "refuted", "baseline-failed"]),
    })
    .optional(),
});
type Note = z.infer<typeof NOTE>;
type Check = Pick<ClaimRecord, "method" | "expected" | "observed" | "outcome">;

const UNCHECKED: Check = {
  method: "none",
  expected: "A fix or a recorded check.",
  observed: "Neither.",
  outcome: "unconfirmed",
};

/** The notes of `file`, with all those imported before. */
export async function noteRecords(
  lab: Lab,
  clones: ReadonlyMap<string, Repository>,
  file?: string,
): Promise<ClaimRecord[]> {
  const rows = lab.keep(
    "notes",
    NOTE,
    importRows(file, NOTE),
    (note) => note.id ?? hashOf(note.text, note.commit, note.path, note.line),
  );
  const records: ClaimRecord[] = [];
  for (const row of rows) records.push(await recordOf(row, clones));
  return records;
}

async function recordOf(
  { place, data: note }: Row<Note>,
  clones: ReadonlyMap<string, Repository>,
): Promise<ClaimRecord> {
  const { text, path, line, quote } = note;
  const about = { text, provenance: { kind: "note", source: place }, task: null, code: quote ? [quote] : [] };
  const found = await locate(note, clones);
  if (!found || !path || !line || !quote) {
    const doubt =
      found || !note.commit ? "it names no commit, path, line and quote" : "its commit is in no clone of this lab";
    return toRecord({ ...about, ...(note.check ?? UNCHECKED), anchor: null, links: [] }, doubt);
  }
  const { repository, clone, head, fixedBy } = found;
  const anchor = { repository, base: null, head, path, object: `${head}:${path}`, line, quote };
  const check = note.check ?? (note.fixedBy ? await checkFix(clone, { head, fixedBy, path, line }) : UNCHECKED);
  const doubt = check.outcome === "unconfirmed" ? "nothing confirms it" : undefined;
  return toRecord({ ...about, ...check, anchor, links: fixedBy ? [fixedBy] : [] }, doubt);
}

async function locate({ repository: named, commit, fixedBy }: Note, clones: ReadonlyMap<string, Repository>) {
  for (const [repository, clone] of clones) {
    if (!commit || (named && named !== repository)) continue;
    const [head, fix] = await fullCommitIds(clone.git, fixedBy ? [commit, fixedBy] : [commit]);
    if (head) return { repository, clone, head, fixedBy: fix };
  }
  return undefined;
}

async function checkFix(
  { git }: Repository,
  at: { head: string; fixedBy?: string; path: string; line: number },
): Promise<Check> {
  const { head, fixedBy, path, line } = at;
  const check = { method: "comparing with the fix", expected: "The fix is a later commit that changes the line." };
  const unconfirmed = (observed: string): Check => ({ ...check, observed, outcome: "unconfirmed" });
  if (!fixedBy || !(await isAncestor(git, head, fixedBy)))
    return unconfirmed("It is not a later commit of this clone.");
  const names = [head, `${fixedBy}^`, fixedBy].map((version) => `${version}:${path}`);
  const texts = await textsNamed(git, names);
  const [then = [], before = [], after = []] = names.map((name) => splitLines(texts.get(name) ?? ""));
  const isChangedAt = (text: string, index: number): boolean => {
    if (text !== then[line - 1]) return false;
    const { rejected, accepted } = editAt(before, after, index + 1, index + 1);
    return rejected.length + accepted.length > 0;
  };
  return before.some(isChangedAt)
    ? { ...check, observed: `${fixedBy} changes it.`, outcome: "confirmed" }
    : unconfirmed("It does not change the line.");
}
