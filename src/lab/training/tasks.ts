import { openSplit } from "../corpus/edition.js";
import type { Lab } from "../folder.js";
import { fairMix } from "../runs/plan.js";
import type { Answered } from "../tasks/task.js";
import type { Plan } from "./checkpoint.js";

/** The tasks that a checkpoint may learn from. */
export function trainingTasks(lab: Lab, { corpus, heldOut, limit }: Plan): Answered[] {
  const answered = openSplit(lab, { edition: corpus.edition, split: "train" }, "train");
  return fairMix(
    answered.filter(({ task }) => !heldOut.includes(task.repository)),
    limit ?? undefined,
  );
}
