import { setTimeout } from "node:timers/promises";
import type { Report } from "../domain/report.js";
import { isInUse } from "../engine/in-use.js";
import type { Repository } from "../git/repository.js";
import type { Status } from "../git/status.js";
import { settledStates } from "./settle.js";
import { type Kind, type Release, Worker } from "./worker.js";

export interface Watching {
  repository: Repository;
  home: string;
  /** The script of the reviewing process. */
  script: string;
  settleMs: number;
  idleMs: number;
  onReport(kind: Kind, report: Report): void;
  onRelease(why: Release): void;
}

const TURN_CHECK_MS = 200;

/** Reviews each settled state of the repository. It ends only with an error, such as the repository going away. */
export async function watch(watching: Watching): Promise<void> {
  const { repository, home, script, settleMs, idleMs, onRelease } = watching;
  const worker = new Worker(script, home, idleMs, onRelease);
  let [round, outdated] = [Promise.resolve(), new AbortController()];
  try {
    for await (const status of settledStates(repository, settleMs)) {
      outdated.abort();
      worker.abandon();
      await round;
      outdated = new AbortController();
      round = reviewState(status, worker, watching, outdated.signal);
    }
  } finally {
    outdated.abort();
    worker.stop();
  }
}

/** What is staged comes first, as it is nearest to a commit. */
async function reviewState(status: Status, worker: Worker, watching: Watching, outdated: AbortSignal): Promise<void> {
  const kinds: Kind[] = [];
  if (status.hasStaged) kinds.push("staged");
  if (status.hasUnstaged) kinds.push("working");
  for (const kind of kinds) {
    let report: Report | undefined;
    while (!report && !outdated.aborted) {
      if (isInUse(watching.home)) await setTimeout(TURN_CHECK_MS);
      else report = await worker.review(kind);
    }
    if (report && !outdated.aborted) watching.onReport(kind, report);
  }
}
