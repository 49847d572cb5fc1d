import { isDeepStrictEqual } from "node:util";
import { total } from "../../exam/statistics.js";
import { adaptedHash } from "../../models/adapted.js";
import { hashFile } from "../../models/identify.js";
import { alteredFiles, checksumOf, readRecords } from "../corpus/edition.js";
import { gradeReview, withJudge } from "../grades/grade.js";
import { loadLabels } from "../grades/labels.js";
import { qualify } from "../grades/qualify.js";
import { withAdapter } from "../runs/adapter.js";
import {
  adapterOf,
  type Checkpoint,
  FILES,
  fileOf,
  isTrained,
  type Outcome,
  readCheckpoint,
  type Test,
} from "./checkpoint.js";
import { LESSON } from "./example.js";
import { probesOf } from "./job.js";
import { onPolicyLessons, tasksOfRound } from "./on-policy.js";
import { SAMPLE } from "./sample.js";
import { isTeachable } from "./supervised.js";
import { type Bench, probabilitiesOf } from "./trial.js";

// The trainer rounds activations to BF16, and llama.cpp to 8 bits.
const MOST_APART = 0.25;
// Nearer than this to 0 or 1, probabilities are all alike.
const CERTAIN = 1e-3;

/** Tests a checkpoint as it stands now, and records the result in it. */
export async function qualifyCheckpoint(checkpoint: Checkpoint, bench: Bench): Promise<Checkpoint> {
  const lineage = await lineageFault(checkpoint, bench);
  const tests: Test[] = [
    { name: "lineage", passed: !lineage, found: lineage ?? "its files, data and parents are as recorded" },
  ];
  if (!lineage) tests.push(await gradingTest(checkpoint, bench), await probabilityTest(checkpoint, bench));
  const tested = { ...checkpoint, qualified: tests.every(({ passed }) => passed), tests };
  bench.lab.write(fileOf(checkpoint.name, FILES.record), tested);
  return tested;
}

async function lineageFault(checkpoint: Checkpoint, bench: Bench): Promise<string | undefined> {
  const { lab } = bench;
  const { name, parent, corpus } = checkpoint;
  for (const [file, sha256] of Object.entries(checkpoint.sha256)) {
    const found = await hashFile(lab.path(fileOf(name, file))).catch(() => undefined);
    if (found !== sha256) return `${file} is missing or was altered`;
  }
  if (checksumOf(lab, corpus.edition) !== corpus.sha256 || alteredFiles(lab, corpus.edition).length > 0)
    return `edition ${corpus.edition} of the corpus is missing or was altered`;
  if (!parent) return undefined;
  const earlier = isTrained(lab, parent.name) ? readCheckpoint(lab, parent.name) : undefined;
  if (earlier?.sha256[adapterOf(parent.name)] !== parent.sha256)
    return `its parent, ${parent.name}, is gone or was replaced`;
  return (await qualifyCheckpoint(earlier, bench)).qualified
    ? undefined
    : `its parent, ${parent.name}, is not qualified`;
}

async function gradingTest(checkpoint: Checkpoint, bench: Bench): Promise<Test> {
  const fault = await (checkpoint.onPolicy ? rewardFault(checkpoint, bench) : labelFault(checkpoint, bench));
  const sound = checkpoint.onPolicy
    ? "its rewards replay under a qualified judge"
    : "it learnt only from records that may be taught";
  return { name: "grading", passed: !fault, found: fault ?? sound };
}

function labelFault({ name, corpus, heldOut }: Checkpoint, { lab }: Bench): string | undefined {
  const allowed = new Set(readRecords(lab, corpus.edition).flatMap((record) => (isTeachable(record) ? record.id : [])));
  const lessons = lab.rows(fileOf(name, FILES.lessons), LESSON);
  const stray = lessons.find(({ origin, repository }) => !allowed.has(origin) || heldOut.includes(repository));
  return stray && `it learnt from the record ${stray.origin}, which may not be taught`;
}

async function rewardFault(checkpoint: Checkpoint, { lab, home, onProgress }: Bench): Promise<string | undefined> {
  const { name, base, parent } = checkpoint;
  const { policy, judge: recorded } = checkpoint.onPolicy as NonNullable<Checkpoint["onPolicy"]>;
  const samples = lab.rows(fileOf(name, FILES.samples), SAMPLE);
  const answered = tasksOfRound(lab, checkpoint);
  const drawer = parent ? adaptedHash(base, parent) : base.sha256;
  if (samples.some(({ drawnBy }) => drawnBy !== drawer)) return "some reviews were not drawn from its parent";
  if (!isDeepStrictEqual(lab.rows(fileOf(name, FILES.lessons), LESSON), onPolicyLessons(samples, answered)))
    return "its examples do not follow from its reviews";
  return withJudge(lab, home, recorded.model ?? undefined, async (judge) => {
    if (judge.fingerprint !== recorded.fingerprint) return "its judge has changed since";
    for (const sample of samples) {
      const reference = answered.find(({ task }) => task.id === sample.task)?.reference;
      if (!reference || (await gradeReview(sample, reference, judge, policy)).reward !== sample.reward)
        return `a reward on ${sample.task} does not replay`;
    }
    const { qualified } = await qualify(judge, loadLabels(lab), onProgress);
    return qualified ? undefined : `its judge, ${judge.name}, is not qualified; see \`review lab grade\``;
  });
}

async function probabilityTest({ name, outcome }: Checkpoint, bench: Bench): Promise<Test> {
  const { lab, base } = bench;
  const probes = probesOf(lab.rows(fileOf(name, FILES.lessons), LESSON));
  const { file } = await withAdapter(base, lab.path(fileOf(name, adapterOf(name))));
  return { name: "probabilities", ...agreementOf(outcome, await probabilitiesOf(probes, file, bench)) };
}

/** In log-odds, where a confident model's errors show too. Beside the adapter's effect, it tells how much was tested. */
export function agreementOf(
  { base, trained }: Pick<Outcome, "base" | "trained">,
  engine: readonly number[],
): Omit<Test, "name"> {
  const logOdds = (share = NaN): number => Math.log((share + CERTAIN) / (1 - share + CERTAIN));
  const distanceTo = (others: readonly number[]): number =>
    total([...trained.entries()], ([at, share]) => Math.abs(logOdds(share) - logOdds(others[at]))) / trained.length;
  const [apart, effect] = [distanceTo(engine), distanceTo(base)];
  return {
    passed: apart <= MOST_APART,
    found: `on ${trained.length} questions the engine's log-odds are ${apart.toFixed(2)} from the trainer's (at most ${MOST_APART}); the adapter moves them by ${effect.toFixed(2)}`,
  };
}
