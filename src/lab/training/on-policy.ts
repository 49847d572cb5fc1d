import { hashOf } from "../../domain/hash.js";
import type { Model } from "../../domain/model.js";
import { total } from "../../exam/statistics.js";
import type { Repository } from "../../git/repository.js";
import type { Lab } from "../folder.js";
import { gradeReview } from "../grades/grade.js";
import type { Judge } from "../grades/judge.js";
import { groupBy } from "../lists.js";
import type { OnProgress } from "../progress.js";
import { clonesWith } from "../runs/collect.js";
import { withSnapshot } from "../runs/snapshot-case.js";
import type { Answered } from "../tasks/task.js";
import { FILES, fileOf, type Plan } from "./checkpoint.js";
import type { Lesson } from "./example.js";
import { drawReviews, SAMPLE, type Sample } from "./sample.js";
import { trainingTasks } from "./tasks.js";

const TASKS_PER_ROUND = 16;
// Every draw reads the whole change, and all its units share one reward.
const MAX_CHANGED_LINES = 30;

/** Small tasks, half of them faulty, and others for each seed. */
export function tasksOfRound(lab: Lab, plan: Plan): Answered[] {
  const drawOf = ({ task }: Answered): string => hashOf(plan.settings.seed, task.id);
  const small = trainingTasks(lab, { ...plan, limit: null })
    .filter(({ reference: { added, removed } }) => added.length + removed.length <= MAX_CHANGED_LINES)
    .sort((a, b) => drawOf(a).localeCompare(drawOf(b)));
  const kinds = [...groupBy(small, ({ reference }) => reference.faults.length > 0).values()];
  return kinds.flatMap((kind) => kind.slice(0, Math.ceil((plan.limit ?? TASKS_PER_ROUND) / 2)));
}

/** Draws and grades the round's reviews. Those of a task are saved together, and never drawn again. */
export async function drawRound(
  lab: Lab,
  plan: Plan,
  model: Model,
  judge: Judge,
  onProgress: OnProgress,
): Promise<Sample[]> {
  const { samples: draws, policy } = plan.onPolicy as NonNullable<Plan["onPolicy"]>;
  const file = fileOf(plan.name, FILES.samples);
  const samples = lab.rows(file, SAMPLE);
  const answered = tasksOfRound(lab, plan);
  const clones = await clonesWith(
    lab,
    answered.map(({ task }) => task),
  );
  for (const [done, { task, reference }] of answered.entries()) {
    if (samples.some((sample) => sample.task === task.id)) continue;
    onProgress({ stage: `${plan.name}, drawing reviews`, done, total: answered.length, secondsLeft: null });
    const seeds = Array.from({ length: draws }, (_, draw) => hashOf(plan.settings.seed, task.id, draw));
    const { git } = clones.get(task.repository) as Repository;
    for (const drawn of await withSnapshot(task, git, (examCase) => drawReviews(examCase, model, seeds))) {
      const grade = await gradeReview(drawn, reference, judge, policy);
      samples.push({ task: task.id, drawnBy: model.identity.sha256, ...drawn, ...grade });
    }
    lab.writeRows(file, samples);
  }
  return samples;
}

/** A review that was cut short says nothing of what the reviewer would have found. */
export const isEligible = ({ ending, reward }: Sample): boolean =>
  reward !== null && (ending === "empty" || ending === "non-empty");

/** Each review is taught by how far its reward is above the others of its task, so equal rewards teach nothing. */
export function onPolicyLessons(samples: readonly Sample[], answered: readonly Answered[]): Lesson[] {
  const byTask = groupBy(samples.filter(isEligible), ({ task }) => task);
  return answered.flatMap(({ task }) => {
    const own = byTask.get(task.id) ?? [];
    if (own.every(({ reward }) => reward === own[0]?.reward)) return [];
    const mean = total(own, ({ reward }) => reward ?? 0) / own.length;
    const examples = own.flatMap(({ said, reward }) => said.map((one) => ({ ...one, weight: (reward ?? 0) - mean })));
    return { origin: task.id, repository: task.repository, examples };
  });
}
