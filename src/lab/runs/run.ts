import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { LocalModel } from "../../engine/local-model.js";
import type { Repository } from "../../git/repository.js";
import { checkOut, writeSnapshot } from "../../git/snapshot.js";
import { locateBase, locateModel } from "../../models/locate.js";
import { type Lab, toJsonLines, usingDisk, writeWhole } from "../folder.js";
import { inParallel, type OnProgress } from "../progress.js";
import { withAdapter } from "./adapter.js";
import { type Collected, clonesWith, collect } from "./collect.js";
import { type HARNESSES, type Harness, openHarness } from "./harness.js";
import { planTasks, type Selection } from "./plan.js";
import { sarifHarness } from "./sarif.js";
import type { Configuration } from "./saved.js";

export interface RunRequest extends Selection {
  home: string;
  harness: (typeof HARNESSES)[number];
  model?: string;
  adapter?: string;
  /** A folder of another tool's results, in place of a harness and a model. */
  sarif?: string;
  /** For each task. */
  budgetSeconds: number;
  onProgress: OnProgress;
}

export async function runTasks(lab: Lab, request: RunRequest): Promise<Collected> {
  const { name, split, budgetSeconds, home, onProgress } = request;
  const { edition, tasks } = planTasks(lab, request);
  const collectWith = (harness: Harness, weights: Omit<Configuration, "harness">): Promise<Collected> => {
    const configuration = { harness: harness.identity, ...weights };
    return collect(
      lab,
      { name, configuration, edition, split, budgetSeconds, tasks: tasks.map(({ id }) => id) },
      tasks,
      harness,
      onProgress,
    );
  };
  if (request.sarif) return collectWith(sarifHarness(request.sarif, tasks), { model: null, adapter: null });

  const located = await (request.adapter ? locateBase : locateModel)(home, request.model);
  const { file, adapter } = request.adapter
    ? await withAdapter(located, request.adapter)
    : { file: located, adapter: null };
  const base = { name: located.name, sha256: located.sha256 };
  const model = new LocalModel(file, home);
  return collectWith(openHarness(request.harness, lab, { model, base, home }), { model: base, adapter }).finally(() =>
    model.close(),
  );
}

/** Writes each task's snapshot with its files, for a reviewer that runs elsewhere. */
export async function exportTasks(
  lab: Lab,
  selection: Selection,
  target: string,
  onProgress: OnProgress,
): Promise<{ folder: string; tasks: number }> {
  const folder = resolve(target);
  const { tasks } = planTasks(lab, selection);
  const clones = await clonesWith(lab, tasks);
  await inParallel("exporting", tasks, onProgress, async (task) => {
    const path = join(folder, task.id);
    if (existsSync(path)) return;
    const draft = `${path}.partial`;
    usingDisk(draft, () => {
      rmSync(draft, { recursive: true, force: true });
      mkdirSync(draft, { recursive: true });
    });
    await checkOut(await writeSnapshot((clones.get(task.repository) as Repository).git, task, draft));
    usingDisk(path, () => renameSync(draft, path));
  });
  // The real commit ids would let a tool with a network look up what came next.
  writeWhole(join(folder, "tasks.jsonl"), toJsonLines(tasks.map(({ id, scope, cutoff }) => ({ id, scope, cutoff }))));
  return { folder, tasks: tasks.length };
}
