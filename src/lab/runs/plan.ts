import { ReviewError } from "../../domain/errors.js";
import { hashOf } from "../../domain/hash.js";
import { latestEdition, openSplit } from "../corpus/edition.js";
import type { Split } from "../corpus/record.js";
import type { Lab } from "../folder.js";
import { groupBy } from "../lists.js";
import type { Answered, Task } from "../tasks/task.js";
import { planFile, readRun } from "./saved.js";

export interface Selection {
  name: string;
  split: Split;
  limit?: number;
  /** Left out, all. */
  repositories?: readonly string[];
}

/** The same tasks for the same selection. The references are used for the mix, and go no further. */
export function planTasks(lab: Lab, selection: Selection): { edition: number; tasks: Task[] } {
  const { name, split, limit, repositories } = selection;
  const edition = lab.has(planFile(name)) ? readRun(lab, name).edition : latestEdition(lab);
  const answered = openSplit(lab, { edition, split }, `run ${name}`).filter(
    ({ task }) => repositories?.includes(task.repository) ?? true,
  );
  if (answered.length === 0)
    throw new ReviewError(`The ${split} split has no tasks; compile more history, or choose another --split.`);
  const tasks = fairMix(answered, limit).map(({ task }) => task);
  return { edition, tasks: tasks.sort((a, b) => (a.id < b.id ? -1 : 1)) };
}

/** Faulty and clean tasks of each repository take turns, so that any first part is a fair mix. */
export function fairMix(answered: readonly Answered[], limit?: number): Answered[] {
  const kinds = groupBy(answered, ({ task, reference }) => `${task.repository} ${reference.faults.length > 0}`);
  const inTurn = [...kinds.values()].flatMap((kind) =>
    kind.map((one, turn) => ({ one, turn, draw: hashOf(one.task.id) })),
  );
  inTurn.sort((a, b) => a.turn - b.turn || (a.draw < b.draw ? -1 : 1));
  return inTurn.slice(0, limit).map(({ one }) => one);
}
