import { existsSync, rmSync } from "node:fs";
import { ReviewError } from "../../domain/errors.js";
import { total } from "../../exam/statistics.js";
import { hashFile } from "../../models/identify.js";
import { locateBase } from "../../models/locate.js";
import { checkCorpus } from "../corpus/check.js";
import type { Lab } from "../folder.js";
import { withJudge } from "../grades/grade.js";
import type { Judge } from "../grades/judge.js";
import { loadPolicy } from "../grades/policy.js";
import { tally } from "../lists.js";
import { withAdapter } from "../runs/adapter.js";
import {
  adapterOf,
  type Checkpoint,
  FILES,
  fileOf,
  isTrained,
  OUTCOME,
  type Plan,
  readCheckpoint,
} from "./checkpoint.js";
import { convertAdapter } from "./convert.js";
import { isChoice, LESSON, type Lesson } from "./example.js";
import { writeJob } from "./job.js";
import { exclusively } from "./lock.js";
import { drawRound, isEligible, onPolicyLessons, tasksOfRound } from "./on-policy.js";
import { type Base, baseOf, planFor, type Wishes } from "./plan.js";
import { type Launch, requireTrainer, runTrainer } from "./python.js";
import { qualifyCheckpoint } from "./qualify.js";
import { supervisedLessons } from "./supervised.js";
import { type Bench, onTrial } from "./trial.js";

export interface TrainRequest extends Wishes, Launch {
  name: string;
  model?: string;
  /** A checkpoint to go on from. */
  from?: string;
  /** Makes it on-policy. */
  rounds?: number;
  samples?: number;
  policy?: string;
  judge?: string;
}

export interface Round {
  name: string;
  reviews: number;
  eligible: number;
  meanReward: number | null;
  /** The tasks whose reviews differed in reward. With none, the round makes no checkpoint. */
  tasksTaught: number;
}

export interface Trained {
  checkpoints: Checkpoint[];
  rounds: Round[];
}

type Work = Bench & Launch & { base: Base };

const SAMPLES = 4;

export async function train(lab: Lab, request: TrainRequest): Promise<Trained> {
  const { home, name, model, from, accelerate } = request;
  const { problems } = await checkCorpus(lab);
  if (problems.length > 0)
    throw new ReviewError(
      `The corpus is not ready: ${problems[0]} \`review lab corpus check\` lists all that is wrong.`,
    );
  requireTrainer(home);
  if (accelerate && !existsSync(accelerate)) throw new ReviewError(`${accelerate} does not exist; check the path.`);
  const parent = from ? readCheckpoint(lab, from) : undefined;
  const base = await (parent ? baseOf(parent, home, model) : locateBase(home, model));
  const work: Work = { ...request, lab, base };
  return exclusively(lab, async () => {
    if (request.rounds)
      return withJudge(lab, home, request.judge, (judge) => trainRounds(request, parent, judge, work));
    const plan = planFor(lab, { name, base, parent, onPolicy: null }, request);
    const file = fileOf(name, FILES.lessons);
    const lessons = lab.has(file) ? lab.rows(file, LESSON) : await supervisedLessons(lab, plan, request.onProgress);
    const answers = new Set(lessons.flatMap(({ examples }) => examples.filter(isChoice).map(({ answer }) => answer)));
    if (answers.size < 2)
      throw new ReviewError("The train split needs both faulty and sound code to learn from; compile more history.");
    return { checkpoints: [await trainOn(lessons, plan, work)], rounds: [] };
  });
}

/** Each round draws from the checkpoint that the one before it made. */
async function trainRounds(
  request: TrainRequest,
  first: Checkpoint | undefined,
  judge: Judge,
  work: Work,
): Promise<Trained> {
  const { lab, base, onProgress } = work;
  const onPolicy = {
    samples: request.samples ?? SAMPLES,
    policy: await loadPolicy(lab, request.policy),
    judge: { name: judge.name, fingerprint: judge.fingerprint, model: request.judge ?? null },
  };
  const trained: Trained = { checkpoints: [], rounds: [] };
  for (let round = 1; round <= (request.rounds ?? 0); round++) {
    const parent = trained.checkpoints.at(-1) ?? first;
    const name = `${request.name}-${round}`;
    const plan = planFor(lab, { name, base, parent, onPolicy }, { ...request, seed: request.seed + round });
    const answered = tasksOfRound(lab, plan);
    if (answered.length === 0)
      throw new ReviewError("The train split has no small task to draw reviews of; compile more history.");
    lab.write(fileOf(name, FILES.plan), plan);
    const file = parent ? (await withAdapter(base, lab.path(fileOf(parent.name, adapterOf(parent.name))))).file : base;
    const samples = await onTrial(file, (model) => drawRound(lab, plan, model, judge, onProgress));
    const lessons = onPolicyLessons(samples, answered);
    const eligible = samples.filter(isEligible);
    const meanReward = eligible.length > 0 ? total(eligible, ({ reward }) => reward ?? 0) / eligible.length : null;
    trained.rounds.push({
      name,
      reviews: samples.length,
      eligible: eligible.length,
      meanReward,
      tasksTaught: lessons.length,
    });
    if (lessons.length > 0) trained.checkpoints.push(await trainOn(lessons, plan, work));
  }
  return trained;
}

/** Every step leaves a file, and is passed over if that is there. */
async function trainOn(lessons: readonly Lesson[], plan: Plan, work: Work): Promise<Checkpoint> {
  const { lab, base, home } = work;
  const { name } = plan;
  const own = (file?: string): string => fileOf(name, file);
  if (isTrained(lab, name)) return qualifyCheckpoint(readCheckpoint(lab, name), work);
  lab.write(own(FILES.plan), plan);
  lab.writeRows(own(FILES.lessons), lessons);
  if (!lab.has(own("result.json"))) {
    await writeJob(lab, plan, lessons, base, home);
    await runTrainer(lab.path(own()), work);
  }
  await convertAdapter(lab.path(own(FILES.weights)), plan.settings.alpha, base, lab.path(own(adapterOf(name))));
  const sha256: Checkpoint["sha256"] = {};
  for (const file of [FILES.lessons, ...(plan.onPolicy ? [FILES.samples] : []), FILES.weights, adapterOf(name)])
    sha256[file] = await hashFile(lab.path(own(file)));
  const checkpoint: Checkpoint = {
    ...plan,
    trainedAt: new Date().toISOString(),
    sha256,
    examples: tally(lessons.flatMap(({ examples }) => examples.map(({ source }) => source))),
    outcome: lab.read(own("result.json"), OUTCOME),
    qualified: false,
    tests: [],
  };
  lab.write(own(FILES.record), checkpoint);
  for (const file of ["job.json", "state.pt", "result.json"]) rmSync(lab.path(own(file)), { force: true });
  return qualifyCheckpoint(checkpoint, work);
}
