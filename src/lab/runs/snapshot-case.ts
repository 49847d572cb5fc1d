import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { hashOf } from "../../domain/hash.js";
import type { ExamCase } from "../../exam/cases/case.js";
import { diffVersions } from "../../git/diff.js";
import type { Git } from "../../git/run.js";
import { writeSnapshot } from "../../git/snapshot.js";
import { usingDisk } from "../folder.js";
import type { Task } from "../tasks/task.js";

/** A task as a case of the exam, read through `git`. It carries no label, so no reviewer can be handed one. */
export function caseOf({ id, repository, base, head, scope }: Task, git: Git, versions = { base, head }): ExamCase {
  return {
    id,
    key: id,
    digest: hashOf(base, head, scope),
    source: repository,
    real: true,
    fitSide: false,
    defects: [],
    async open() {
      const change = await diffVersions(git, { id: versions.base, isMerge: false }, versions.head);
      return { ...change, files: change.files.filter(({ path }) => scope.includes(path)) };
    },
  };
}

/** Lends a case that is read from a snapshot, in which nothing later than the task exists. */
export async function withSnapshot<Result>(
  task: Task,
  source: Git,
  use: (examCase: ExamCase) => Promise<Result>,
): Promise<Result> {
  const folder = usingDisk(tmpdir(), (path) => mkdtempSync(join(path, "review-snapshot-")));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  const forget = onExit(remove);
  try {
    return await use(caseOf(task, await writeSnapshot(source, task, folder), { base: "HEAD^", head: "HEAD" }));
  } finally {
    forget();
    remove();
  }
}
