import { join } from "node:path";
import { earnedBy } from "./checks/earned.js";
import { CHECKS } from "./checks/registry.js";
import { loadConfig } from "./config/load.js";
import { policyFrom } from "./config/policy.js";
import type { Config } from "./config/schema.js";
import type { RubricName } from "./domain/claim.js";
import type { Model } from "./domain/model.js";
import type { Report } from "./domain/report.js";
import { backendId } from "./engine/backend.js";
import { LocalModel } from "./engine/local-model.js";
import { withFeedback } from "./feedback/apply.js";
import { readChanges, type Selection } from "./git/changes.js";
import { limitToPaths } from "./git/paths.js";
import { openRepository, type Repository } from "./git/repository.js";
import { locateModel } from "./models/locate.js";
import { type PassOptions, type Reviewer, review } from "./review.js";
import { trimAnswerCache, withAnswerCache } from "./store/answer-cache.js";
import { reviewHome } from "./store/home.js";
import { Trace } from "./store/trace.js";

export interface Workspace {
  repository: Repository;
  config: Config;
}

export interface Request extends Pick<PassOptions, "all" | "onProgress"> {
  selection: Selection;
  paths?: readonly string[];
  model?: string;
  rubrics?: RubricName[];
  /** Counted from the start of the process. */
  budgetSeconds?: number;
  cache?: boolean;
  trace?: string;
}

export async function openWorkspace(cwd: string): Promise<Workspace> {
  const repository = await openRepository(cwd);
  const checkIds = CHECKS.map(({ id }) => id);
  return { repository, config: await loadConfig(repository.root, checkIds) };
}

/** Wires the configuration, the stores and the model to the pass. */
export async function runReview({ repository, config }: Workspace, request: Request): Promise<Report> {
  const { selection, paths = [], rubrics = config.rubrics, budgetSeconds = Infinity, all, onProgress } = request;
  const started = performance.now();
  const trace = request.trace ? new Trace(request.trace) : undefined;
  const cacheFolder = join(repository.commonDir, "review", "answers");
  let local: LocalModel | undefined;

  async function openReviewer(): Promise<Reviewer> {
    const home = reviewHome();
    local = new LocalModel(await locateModel(home, request.model), home);
    const model: Model = request.cache === false ? local : withAnswerCache(local, cacheFolder, backendId());
    return {
      model: trace?.around(model) ?? model,
      checks: CHECKS,
      policy: policyFrom({ ...config, rubrics }, CHECKS, earnedBy(local.identity, home)),
    };
  }

  try {
    const whole = await readChanges(repository, selection);
    const changes = await Promise.all(whole.map((change) => limitToPaths(change, paths, repository)));
    const budgetMs = (budgetSeconds - process.uptime()) * 1000;
    const pass = await review(changes, openReviewer, { ignore: config.ignore, all, budgetMs, onProgress });
    const report = await withFeedback(pass.report, { repository, selection, changes });
    report.stats.ms = Math.round(performance.now() - started);
    trace?.conclude(report);
    if (report.stats.tokensRead > 0) await trimAnswerCache(cacheFolder);
    return report;
  } finally {
    await local?.close();
  }
}
