import { z } from "zod";
import { ReviewError } from "../../domain/errors.js";
import { type Lab, NAME } from "../folder.js";

export const COMMIT_ID = z.string().regex(/^[0-9a-f]{40,64}$/, "expected a full commit id");
const LINES = z.array(z.string());

/** All that a reviewer may know. Nothing in it says whether the change has a fault. */
export const TASK = z.object({
  id: z.string().regex(/^\w[\w.-]*$/),
  repository: NAME,
  base: COMMIT_ID,
  head: COMMIT_ID,
  /** The files to review. The others in the two trees are context. */
  scope: z.array(z.string()).min(1),
  /** When `head` was committed. */
  cutoff: z.iso.datetime({ offset: true }),
});
export type Task = z.infer<typeof TASK>;

export const PLACE = z.object({
  path: z.string(),
  /** First and last, in the new text. */
  lines: z.tuple([z.int().positive(), z.int().positive()]),
  /** The first of them. */
  quote: z.string(),
});
export type Place = z.infer<typeof PLACE>;

export const FAULT = z.object({
  id: z.string(),
  origin: z.enum(["fix", "revert", "comment"]),
  /** Strong where something besides blame and a message speaks for it. */
  evidence: z.enum(["strong", "plain"]),
  /** The commit or the comment, and its whole text. */
  source: z.string(),
  text: z.string(),
  /** A finding at any of these can be a hit. */
  places: z.array(PLACE).min(1),
  summary: z.string().min(1),
  keywords: LINES,
  /** The commit in which the team's answer stands, with the lines that went and those that came. */
  fixedBy: COMMIT_ID,
  rejected: LINES,
  accepted: LINES,
});
export type Fault = z.infer<typeof FAULT>;

/** The answer to a task. With no fault, the task is a clean control. */
export const REFERENCE = z.object({
  task: z.string(),
  faults: z.array(FAULT),
  /** The first line that the change added, which anchors a control. */
  start: PLACE.nullable(),
  /** The lines of the change, for telling near-duplicates and advice that would undo it. */
  added: LINES,
  removed: LINES,
});
export type Reference = z.infer<typeof REFERENCE>;

export const EXCLUSION = z.object({
  origin: z.enum(["fix", "revert", "comment", "control"]),
  source: z.string(),
  text: z.string(),
  reason: z.string(),
});
export type Exclusion = z.infer<typeof EXCLUSION>;

export interface Answered {
  task: Task;
  reference: Reference;
}

export function readTasks(lab: Lab, folder: string): Answered[] {
  const references = new Map(lab.rows(`${folder}/references.jsonl`, REFERENCE).map((row) => [row.task, row]));
  return lab.rows(`${folder}/tasks.jsonl`, TASK).map((task) => {
    const reference = references.get(task.id);
    if (reference) return { task, reference };
    throw new ReviewError(`${lab.path(folder)} has no reference for ${task.id}; run \`review lab compile\` again.`);
  });
}

export function writeTasks(lab: Lab, folder: string, answered: readonly Answered[]): void {
  lab.writeRows(
    `${folder}/references.jsonl`,
    answered.map(({ reference }) => reference),
  );
  lab.writeRows(
    `${folder}/tasks.jsonl`,
    answered.map(({ task }) => task),
  );
}

export const compiledFolder = (repository: string): string => `tasks/${repository}`;

export const readExclusions = (lab: Lab, repository: string): Exclusion[] =>
  lab.rows(`${compiledFolder(repository)}/excluded.jsonl`, EXCLUSION);
