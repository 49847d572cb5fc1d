import { join } from "node:path";
import { filesOnDisk } from "./config/files.js";
import type { Config } from "./config/schema.js";
import type { RubricName } from "./domain/claim.js";
import type { Model, ModelFile } from "./domain/model.js";
import type { Report } from "./domain/report.js";
import { backendId } from "./engine/backend.js";
import { LocalModel } from "./engine/local-model.js";
import { withDismissals, withFeedback } from "./feedback/apply.js";
import { readChanges, type Selection } from "./git/changes.js";
import { limitToPaths } from "./git/paths.js";
import { openRepository, type Repository } from "./git/repository.js";
import { reviewOnce } from "./pass-cache.js";
import type { PassOptions, Reviewer } from "./review.js";
import { trimAnswerCache, withAnswerCache } from "./store/answer-cache.js";
import { reviewHome } from "./store/home.js";
import { Trace } from "./store/trace.js";
import { configIn, type PolicySource, withPolicySource } from "./team/source.js";

export interface Workspace {
  repository: Repository;
  config: Config;
}

export interface Request extends Pick<PassOptions, "all" | "onProgress" | "signal"> {
  selection: Selection;
  paths?: readonly string[];
  model?: string;
  rubrics?: RubricName[];
  /** Counted from the start of the process. */
  budgetSeconds?: number;
  cache?: boolean;
  trace?: string;
  /** Makes it a review ahead of the commit, which records nothing but answers and borrows its model from here. */
  ahead?(file: ModelFile, home: string): Promise<Model>;
}

export async function openWorkspace(cwd: string): Promise<Workspace> {
  const repository = await openRepository(cwd);
  const [read] = await Promise.allSettled([configIn(filesOnDisk(repository.root))]);
  return {
    repository,
    // A fault is raised on use: `--base` never uses it, so a branch cannot stop its own review with a broken file.
    get config() {
      if (read.status === "rejected") throw read.reason;
      return read.value;
    },
  };
}

/** Wires the configuration, the stores and the model to the pass. */
export function runReview(workspace: Workspace, request: Request): Promise<Report> {
  workspace.repository.git.stopAfter(msLeftFor(request));
  return withPolicySource(workspace, request.selection, (source) => reviewUnder(source, workspace.repository, request));
}

const msLeftFor = ({ budgetSeconds = Infinity }: Request): number => (budgetSeconds - process.uptime()) * 1000;

async function reviewUnder(source: PolicySource, repository: Repository, request: Request): Promise<Report> {
  const { selection, paths = [], rubrics, all, onProgress, signal, ahead } = request;
  const started = performance.now();
  const trace = request.trace ? new Trace(request.trace) : undefined;
  const cacheFolder = join(repository.commonDir, "review", "answers");
  const notes: string[] = [];
  let owned: LocalModel | undefined;

  async function modelFor(file: ModelFile, home: string): Promise<Model> {
    const local = ahead ? await ahead(file, home) : ownModel(file, home);
    const cached = request.cache === false ? local : withAnswerCache(local, cacheFolder, backendId());
    return trace?.around(cached) ?? cached;
  }

  function ownModel(file: ModelFile, home: string): Model {
    owned = new LocalModel(file, home);
    return owned;
  }

  async function openReviewer(paths: readonly string[], signal: AbortSignal): Promise<Reviewer> {
    // A change with nothing to read loads no check.
    const { reviewerUnder } = await import("./team/reviewer.js");
    const note = (text: string): void => void notes.push(text);
    return reviewerUnder(
      source,
      { requested: request.model, modelFor, home: reviewHome(), paths, rubrics, note },
      signal,
    );
  }

  try {
    const whole = await readChanges(source.repository, selection);
    const changes = await Promise.all(whole.map((change) => limitToPaths(change, paths, repository)));
    const budgetMs = msLeftFor(request);
    const { config, skipped } = source;
    const options = { ignore: config.ignore, skipped, all, budgetMs, onProgress, signal };
    // A trace is of the pass.
    const isAfresh = request.cache === false || !!trace;
    const passes = isAfresh ? undefined : join(repository.commonDir, "review", "passes");
    const passed = await reviewOnce(passes, changes, openReviewer, options);
    const stats = { ...passed.stats, ms: Math.round(performance.now() - started) };
    const found = { ...passed, stats, ...(notes.length > 0 && { notes }) };
    const reviewed = { repository, selection, changes };
    const report = ahead ? (await withDismissals(found, reviewed)).report : await withFeedback(found, reviewed);
    trace?.conclude(report);
    if (report.stats.tokensRead > 0) await trimAnswerCache(cacheFolder);
    return report;
  } finally {
    await owned?.close();
  }
}
