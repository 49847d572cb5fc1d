import { ReviewError } from "../../domain/errors.js";
import { hashOf } from "../../domain/hash.js";
import { OUT_OF_TIME } from "../../domain/observation.js";
import type { Rate } from "../../domain/scorecard.js";
import type { Comparison } from "../../exam/compare.js";
import type { ModelResult } from "../../exam/result.js";
import { examineFiles } from "../../exam/run.js";
import { chooseAdapter } from "../../models/adoption.js";
import { latestEdition, openSplit } from "../corpus/edition.js";
import type { Lab } from "../folder.js";
import { type Compared, type Contrast, compareRuns } from "../grades/compare.js";
import { gradeRuns } from "../grades/grade.js";
import { attemptsOf } from "../grades/labels.js";
import type { OnProgress } from "../progress.js";
import { withAdapter } from "../runs/adapter.js";
import { runTasks } from "../runs/run.js";
import { type Run, readSaved } from "../runs/saved.js";
import { adapterOf, type Checkpoint, FILES, fileOf, readCheckpoint, readCheckpoints } from "./checkpoint.js";
import { requireNoEasier, rivalOf, type Terms } from "./fair-test.js";
import { baseOf } from "./plan.js";
import { qualifyCheckpoint } from "./qualify.js";
import { measureSeparation, type Separation } from "./separation.js";
import { type Evidence, objectionsTo, type Sides } from "./verdict.js";

export interface AdoptRequest {
  name?: string;
  home: string;
  model?: string;
  limit?: number;
  budget: number;
  onProgress: OnProgress;
}

interface Examined {
  faultsFound?: Rate;
  cleanRemarked?: Rate;
  questions: Pick<ModelResult["checks"][number], "id" | "auc" | "standing">[];
}

export interface Adoption {
  checkpoint: string;
  /** The model that it was held against, which the rest calls the base. */
  rival: string;
  terms: Terms;
  /** The name of the model that reviews from now on. Null if it was not adopted. */
  adopted: string | null;
  objections: string[];
  /** If any, only these were tested on. */
  heldOut: string[];
  evidence: Evidence;
  compared: Compared;
  separation: Separation[];
  exam: Sides<Examined>;
  /** Checks that block with the base model, and with this one have yet to earn that on real commits. */
  mustEarnAgain: string[];
}

/** Holds a checkpoint against the model in use, each in the hook's pass with the standings that the exam gives it. */
export async function adopt(lab: Lab, request: AdoptRequest): Promise<Adoption> {
  const { home, limit, budget: budgetSeconds, onProgress } = request;
  const recorded = request.name ? readCheckpoint(lab, request.name) : newestQualified(lab);
  const base = await baseOf(recorded, home, request.model);
  const bench = { lab, home, base, onProgress };
  const { name, tests, heldOut } = await qualifyCheckpoint(recorded, bench);
  const failed = tests.find(({ passed }) => !passed);
  if (failed) throw new ReviewError(`${name} is not qualified, so it cannot be adopted: ${failed.found}.`);
  const path = lab.path(fileOf(name, adapterOf(name)));
  const { file, adapter } = await withAdapter(base, path);

  const edition = latestEdition(lab);
  const terms = { edition, limit: limit ?? null, budget: budgetSeconds };
  requireNoEasier(lab, name, terms);
  const rival = await rivalOf(file, base, home);
  const repositories = heldOut.length > 0 ? heldOut : undefined;
  const answered = openSplit(lab, { edition, split: "test" }, `adopt ${name}`).filter(
    ({ task }) => repositories?.includes(task.repository) ?? true,
  );
  if (!answered.some(({ reference }) => reference.faults.length > 0))
    throw new ReviewError("The test split has no faulty task, so no gain can be shown; compile more history.");

  const { result } = await examineFiles([rival, file], {
    home,
    onProgress: (model, step) => onProgress({ ...step, stage: `exam, ${model}, ${step.stage}` }),
  });
  const [before, after] = result.models as [ModelResult, ModelResult];
  const runWith = async (side: string, examined: ModelResult, adapter?: string): Promise<Run> => {
    const standings = examined.checks.map(({ fingerprint, standing, threshold }) => [fingerprint, standing, threshold]);
    // The same question always gets the same run, so asking again cannot give a better draw.
    const id = hashOf(base.name, examined.model, standings, heldOut, terms).slice(0, 6);
    const selection = { name: `${side.slice(0, 50)}-${id}`, split: "test", limit, repositories } as const;
    const reviewer = { harness: "full", model: base.reference, adapter } as const;
    return (await runTasks(lab, { ...selection, ...reviewer, home, budgetSeconds, onProgress })).run;
  };
  const runs = [await runWith("base", before, rival.adapterPath), await runWith(name, after, path)] as const;
  const names = runs.map((run) => run.name);
  const { policy, judge } = await gradeRuns(lab, { runs: names, home, onProgress });
  const compared = compareRuns(lab, { runs: names, policy, judge: judge.name });

  const [plain, tuned] = [controlsIn(lab, runs[0], before), controlsIn(lab, runs[1], after)];
  const [[contrast], [comparison]] = [compared.contrasts as [Contrast], result.comparisons as [Comparison]];
  const evidence: Evidence = {
    gain: contrast.score,
    testFaults: contrast.faultsFound,
    falseBlocks: { base: plain.falseBlocks, trained: tuned.falseBlocks },
    unreviewed: { base: plain.unreviewed, trained: tuned.unreviewed },
    baseCutShort: readSaved(lab, runs[0]).filter(
      ({ ending, reasons }) => ending === "failed" || reasons.includes(OUT_OF_TIME),
    ).length,
    controls: compared.tasks.clean,
    examFaults: comparison.faultsFound,
  };
  const sat = answered.filter(({ task }) => runs[0].tasks.includes(task.id));
  const separation = await measureSeparation(sat, { base: rival, trained: file }, bench);
  const objections = objectionsTo(evidence);
  const blockersIn = ({ checks }: ModelResult): string[] =>
    checks.flatMap(({ id, standing }) => (standing === "blocks" ? id : []));
  const adoption: Adoption = {
    checkpoint: name,
    rival: rival.name,
    terms,
    adopted: objections.length > 0 ? null : await chooseAdapter(home, base, { ...adapter, path }),
    objections,
    heldOut,
    evidence,
    compared,
    separation,
    exam: { base: examinedOf(before), trained: examinedOf(after) },
    mustEarnAgain: blockersIn(before).filter((id) => !blockersIn(after).includes(id)),
  };
  lab.append(fileOf(name, FILES.adoptions), { at: new Date().toISOString(), ...adoption });
  return adoption;
}

function newestQualified(lab: Lab): Checkpoint {
  const checkpoint = readCheckpoints(lab).findLast(({ qualified }) => qualified);
  if (checkpoint) return checkpoint;
  throw new ReviewError("This lab has no qualified checkpoint; see `review lab train --list`.");
}

function controlsIn(
  lab: Lab,
  run: Run,
  { hook }: ModelResult,
): { falseBlocks: Evidence["falseBlocks"]["base"]; unreviewed: number } {
  const controls = attemptsOf(lab, run, "adopt").filter(({ reference }) => reference.faults.length === 0);
  const blocked = controls.filter(({ remarks }) => remarks.some(({ priority }) => priority !== "minor"));
  return {
    falseBlocks: { test: blocked.length, exam: hook.written?.cleanAboveMinor.count ?? 0 },
    unreviewed: controls.filter(({ ending }) => ending === "failed" || ending === "incomplete").length,
  };
}

function examinedOf({ hook, checks }: ModelResult): Examined {
  const questions = checks.filter(({ id }) => id.endsWith("/question"));
  return {
    faultsFound: hook.written?.recall,
    cleanRemarked: hook.written?.cleanRemarked,
    questions: questions.map(({ id, auc, standing }) => ({ id, auc, standing })),
  };
}
