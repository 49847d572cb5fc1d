import { join } from "node:path";
import { CHECKS } from "../checks/registry.js";
import type { Model, ModelFile } from "../domain/model.js";
import { backendId } from "../engine/backend.js";
import { LocalModel } from "../engine/local-model.js";
import { withAnswerCache } from "../store/answer-cache.js";
import { Scorecards } from "../store/scorecards.js";
import { readTrueCatches } from "../store/true-catches.js";
import { ablate } from "./ablate.js";
import { Attempts } from "./attempt.js";
import { calibrated } from "./calibrate.js";
import { commitKey, type ExamCase } from "./cases/case.js";
import { builtInCases } from "./cases/load.js";
import { type Comparison, type Contender, compare } from "./compare.js";
import { hookOutcomes, type ModelResult, summarise } from "./result.js";
import { inScope, type TeamRubric } from "./rubric-cases.js";
import type { ExamProgress } from "./run-cases.js";
import { type Exam, needsBuiltIn, type Sitting, sit } from "./sit.js";

export interface ExamRequest {
  home: string;
  /** Left out, the built-in cases. */
  cases?: readonly ExamCase[];
  /** A repository's own rubrics. Each sits its own cases, and the commits of its history among `cases`. */
  rubrics?: readonly TeamRubric[];
  /** Leave our own checks out. */
  onlyRubrics?: boolean;
  /** Only the first so many cases. */
  limit?: number;
  /** For each model. */
  budgetSeconds?: number;
  all?: boolean;
  ablate?: boolean;
  /** Read and write scorecards here alone, instead of in `home` over the shipped ones. */
  scorecardFolder?: string;
  onProgress?(model: string, progress: ExamProgress): void;
}

export interface ExamResult {
  version: 1;
  models: ModelResult[];
  /** For each model, a result for each of the repository's rubrics. */
  rubrics?: ModelResult[];
  /** Each later model against the first. */
  comparisons: Comparison[];
  scorecards: string[];
}

/** With the cases that were sat, so that a page can show their diffs. */
export interface ExamRun {
  result: ExamResult;
  cases: ExamCase[];
}

export interface Candidate extends Model {
  close?(): Promise<void>;
}

export function examineFiles(files: readonly ModelFile[], request: ExamRequest): Promise<ExamRun> {
  return examine(
    files.map((file) => new LocalModel(file, request.home)),
    request,
  );
}

/** Examines each model in turn, with only one in memory, and writes its scorecard. */
export async function examine(models: readonly Candidate[], request: ExamRequest): Promise<ExamRun> {
  const { home, scorecardFolder, budgetSeconds = Infinity } = request;
  const builtIn = builtInCases();
  const scorecards = scorecardFolder ? new Scorecards([scorecardFolder]) : Scorecards.of(home);
  const trueCatches = new Set([...readTrueCatches(home)].map(commitKey));
  const result: ExamResult = { version: 1, models: [], comparisons: [], scorecards: [] };
  const contenders: Contender[] = [];
  const sat = new Set<ExamCase>();
  for (const model of models) {
    const cached = withAnswerCache(model, join(home, "exam", "answers"), backendId());
    const exam: Exam = {
      checks: CHECKS,
      builtIn,
      attempts: new Attempts(cached, join(home, "exam", "observations"), backendId()),
      scorecards,
      trueCatches,
      all: request.all,
      deadline: performance.now() + budgetSeconds * 1000,
      onProgress: (progress) => request.onProgress?.(model.identity.name, progress),
    };
    const sitAndSave = async (cases: readonly ExamCase[], of: Exam): Promise<[ModelResult, Sitting]> => {
      const sitting = await sit(cases, of);
      const written = scorecards.save(model.identity, await calibrated(sitting, of));
      result.scorecards = [...new Set([...result.scorecards, ...written])];
      for (const examCase of cases) sat.add(examCase);
      return [summarise(cases, sitting, of), sitting];
    };
    try {
      if (!request.onlyRubrics) {
        const [summary, sitting] = await sitAndSave(casesFor(request, exam), exam);
        result.models.push({ ...summary, ...(request.ablate && { stages: await ablate(sitting, exam) }) });
        contenders.push({ name: model.identity.name, outcomes: hookOutcomes(sitting, exam) });
      }
      for (const { check, cases } of request.rubrics ?? []) {
        const own: Exam = { ...exam, checks: [check], builtIn: cases };
        const history = request.cases?.filter(({ commit }) => commit).map((commit) => inScope(commit, check));
        const [summary] = await sitAndSave(casesFor({ ...request, cases: history }, own), own);
        result.rubrics = [...(result.rubrics ?? []), summary];
      }
    } finally {
      await model.close?.();
    }
  }
  const [first, ...others] = contenders;
  result.comparisons = first ? others.map((other) => compare(first, other)) : [];
  return { result, cases: [...sat] };
}

function casesFor({ cases, limit }: ExamRequest, exam: Exam): ExamCase[] {
  const chosen = (cases ?? exam.builtIn).slice(0, limit);
  const onlyCommits = chosen.length > 0 && chosen.every(({ real }) => real);
  return onlyCommits && needsBuiltIn(exam) ? [...exam.builtIn, ...chosen] : chosen;
}
