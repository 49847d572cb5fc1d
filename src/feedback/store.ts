import { lstatSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { filesOnDisk } from "../config/files.js";
import type { Tree } from "../domain/change.js";
import { messageOf, ReviewError } from "../domain/errors.js";
import { hashOf } from "../domain/hash.js";
import type { Repository } from "../git/repository.js";
import { type FeedbackRecord, parsed, RECORD } from "./record.js";

export const TEAM_FOLDER = ".review/dismissed";
// A review skips files with this ending as data, so committing a dismissal gives the model nothing to read.
const ENDING = ".jsonl";

export type Scope = "personal" | "team";

export interface StoredRecord extends FeedbackRecord {
  scope: Scope;
  file: string;
}

export interface Feedback {
  /** Oldest first. Several people can have dismissed one finding. */
  records: StoredRecord[];
  /** Files that are damaged, linked or from a later version. They are left as they are. */
  unreadable: string[];
}

/** Every accepted and dismissed finding: this clone's own, and the team's in the working files. Never throws. */
export async function readFeedback(repository: Repository): Promise<Feedback> {
  const feedback: Feedback = { records: [], unreadable: [] };
  for (const scope of ["personal", "team"] as const) {
    const [root, folder] = placeOf(repository, scope);
    for (const name of namesIn(root, folder, feedback.unreadable)) {
      const file = join(root, folder, name);
      const record = parsed(RECORD, (await textOnDisk(root, `${folder}/${name}`)) ?? "");
      if (record) feedback.records.push({ ...record, scope, file });
      else feedback.unreadable.push(file);
    }
  }
  feedback.records.sort((a, b) => a.at.localeCompare(b.at));
  return feedback;
}

/** The team's records as one commit has them. */
export async function committedRecords(tree: Tree): Promise<FeedbackRecord[]> {
  const paths = [...(await tree.paths())].filter((path) => path.startsWith(`${TEAM_FOLDER}/`) && path.endsWith(ENDING));
  return [...(await tree.read(paths)).values()].flatMap((text) => parsed(RECORD, text) ?? []);
}

/** A record is named after its content and never edited, so neither two processes nor two branches can clash. */
export function writeRecord(repository: Repository, scope: Scope, record: FeedbackRecord): StoredRecord {
  if (scope === "team" && repository.isBare) {
    throw new ReviewError("A bare repository has no files to commit; use --team in a clone.");
  }
  const [root, folder] = placeOf(repository, scope);
  const file = join(root, folder, `${record.finding.id}-${hashOf(record).slice(0, 8)}${ENDING}`);
  changing(join(root, folder), () => {
    const link = linkAlong(root, folder);
    if (link) throw new ReviewError(`${join(root, link)} is a symbolic link; replace it with a folder.`);
    mkdirSync(join(root, folder), { recursive: true });
    writeFileAtomic.sync(file, `${JSON.stringify(RECORD.parse(record))}\n`);
  });
  return { ...record, scope, file };
}

export function removeRecord({ file }: StoredRecord): void {
  changing(file, () => rmSync(file, { force: true }));
}

/** Undefined for a file that is missing, unreadable, too large or behind a link. */
export async function textOnDisk(root: string, path: string): Promise<string | undefined> {
  const texts = await filesOnDisk(root)
    .read([path])
    .catch(() => undefined);
  return texts?.get(path) ?? undefined;
}

/** The first part of `folder` that is a symbolic link. A clone can hold one that leads anywhere. */
function linkAlong(root: string, folder: string): string | undefined {
  const names = folder.split("/");
  return names
    .map((_, index) => names.slice(0, index + 1).join("/"))
    .find((part) => lstatSync(join(root, part), { throwIfNoEntry: false })?.isSymbolicLink());
}

function placeOf({ root, commonDir }: Repository, scope: Scope): [root: string, folder: string] {
  return scope === "team" ? [root, TEAM_FOLDER] : [commonDir, "review/feedback"];
}

function namesIn(root: string, folder: string, unreadable: string[]): string[] {
  try {
    if (!linkAlong(root, folder)) return readdirSync(join(root, folder)).filter((name) => name.endsWith(ENDING));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
  }
  unreadable.push(join(root, folder));
  return [];
}

function changing(path: string, change: () => void): void {
  try {
    change();
  } catch (error) {
    if (error instanceof ReviewError) throw error;
    const cause = (error as NodeJS.ErrnoException).code ?? messageOf(error);
    throw new ReviewError(`${path} could not be changed (${cause}); make it writable, then try again.`);
  }
}
