import { rmSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { onExit } from "signal-exit";
import { z } from "zod";
import { messageOf, ReviewError } from "../../domain/errors.js";
import { presentCommits } from "../../git/commit-ids.js";
import type { Repository } from "../../git/repository.js";
import { GitError } from "../../git/run.js";
import type { Lab } from "../folder.js";
import { tally } from "../lists.js";
import type { OnProgress } from "../progress.js";
import { openSources } from "../repositories.js";
import type { Task } from "../tasks/task.js";
import type { Harness } from "./harness.js";
import { attemptFile, failed, planFile, type Review, type Run, readRun, readSaved } from "./saved.js";
import { withSnapshot } from "./snapshot-case.js";

export interface Collected {
  run: Run;
  /** How many attempts were saved before this command. */
  resumed: number;
  endings: Record<string, number>;
  /** Why attempts failed or were incomplete. */
  reasons: Record<string, number>;
}

const MAX_CRASHES = 2;

/** Makes each planned attempt that has not ended. One that has ended, however badly, is never made again. */
export async function collect(
  lab: Lab,
  run: Run,
  tasks: readonly Task[],
  harness: Harness,
  onProgress: OnProgress,
): Promise<Collected> {
  if (lab.has(planFile(run.name)) && !isDeepStrictEqual(readRun(lab, run.name), run)) {
    throw new ReviewError(
      `The run ${run.name} was planned with other settings, tasks or checks; repeat them to continue it, or choose a new name.`,
    );
  }
  const isOpen = ({ id }: Task): boolean => !lab.has(attemptFile(run, id));
  const open = tasks.filter(isOpen);
  const clones = await clonesWith(lab, open);
  const started = performance.now();
  for (const [done, task] of open.entries()) {
    const secondsLeft = done === 0 ? null : ((performance.now() - started) / 1000 / done) * (open.length - done);
    onProgress({ stage: `${run.name}, reviewing`, done, total: open.length, secondsLeft });
    const clone = clones.get(task.repository) as Repository;
    const review = await countingCrashes(lab, `${attemptFile(run, task.id)}.started`, () =>
      withSnapshot(task, clone.git, (examCase) => harness.review(examCase, run.budgetSeconds * 1000).catch(asFailure)),
    );
    // With the first attempt, so that a model that does not load leaves the name free.
    if (!lab.has(planFile(run.name))) lab.write(planFile(run.name), run);
    if (isOpen(task)) lab.write(attemptFile(run, task.id), { task: task.id, ...review });
  }
  const saved = readSaved(lab, run);
  return {
    run,
    resumed: tasks.length - open.length,
    endings: tally(saved.map(({ ending }) => ending)),
    reasons: tally(saved.flatMap(({ reasons }) => reasons)),
  };
}

/** Any other `ReviewError` than git's is about the set-up, and would fail every task in the same way. */
function asFailure(error: unknown): Review {
  if (error instanceof ReviewError && !(error instanceof GitError)) throw error;
  return failed(messageOf(error));
}

export async function clonesWith(lab: Lab, tasks: readonly Task[]): Promise<Map<string, Repository>> {
  const clones = await openSources(lab, new Set(tasks.map(({ repository }) => repository)));
  for (const [name, { git, root }] of clones) {
    const needed = tasks.flatMap(({ repository, base, head }) => (repository === name ? [base, head] : []));
    const present = await presentCommits(git, needed);
    const missing = needed.find((id) => !present.has(id));
    if (missing)
      throw new ReviewError(
        `${root} no longer has the commit ${missing.slice(0, 10)}; fetch it, or compile the lab again.`,
      );
  }
  return clones;
}

/** A native crash leaves only the marker. Without a count, one task could stop the run for good. Ctrl-C removes it. */
async function countingCrashes(lab: Lab, marker: string, attempt: () => Promise<Review>): Promise<Review> {
  const crashes = lab.has(marker) ? lab.read(marker, z.int()) : 0;
  const remove = (): void => rmSync(lab.path(marker), { force: true });
  const forget = onExit((_, signal) => void (signal === "SIGABRT" || remove()));
  try {
    lab.write(marker, crashes + 1);
    return crashes >= MAX_CRASHES ? failed("the process died twice while reviewing it") : await attempt();
  } finally {
    forget();
    remove();
  }
}
