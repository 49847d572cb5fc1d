import { ReviewError } from "../../domain/errors.js";
import { hashOf } from "../../domain/hash.js";
import { latestEdition, openSplit } from "../corpus/edition.js";
import type { Split } from "../corpus/record.js";
import type { Lab } from "../folder.js";
import { groupBy } from "../lists.js";
import type { Task } from "../tasks/task.js";
import { planFile, readRun } from "./saved.js";

export interface Selection {
  name: string;
  split: Split;
  limit?: number;
}

/** The same tasks for the same selection. The references are used for the mix, and go no further. */
export function planTasks(lab: Lab, { name, split, limit }: Selection): { edition: number; tasks: Task[] } {
  const edition = lab.has(planFile(name)) ? readRun(lab, name).edition : latestEdition(lab);
  const answered = openSplit(lab, { edition, split }, `run ${name}`);
  if (answered.length === 0)
    throw new ReviewError(`The ${split} split has no tasks; compile more history, or choose another --split.`);
  // Faulty and clean tasks of each repository take turns, so that any first part is a fair mix.
  const kinds = groupBy(answered, ({ task, reference }) => `${task.repository} ${reference.faults.length > 0}`);
  const inTurn = [...kinds.values()].flatMap((kind) =>
    kind.map(({ task }, turn) => ({ task, turn, draw: hashOf(task.id) })),
  );
  inTurn.sort((a, b) => a.turn - b.turn || (a.draw < b.draw ? -1 : 1));
  return {
    edition,
    tasks: inTurn
      .slice(0, limit)
      .map(({ task }) => task)
      .sort((a, b) => (a.id < b.id ? -1 : 1)),
  };
}
