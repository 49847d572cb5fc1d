import type { ArgumentsCamelCase, Argv, InferredOptionTypes, Options } from "yargs";
import { ReviewError } from "../domain/errors.js";
import type { Commands } from "./commands.js";
import { FORMAT, MODEL } from "./review-options.js";

const TEXT = { type: "string", requiresArg: true } as const;
const NUMBER = { type: "number", requiresArg: true } as const;
const NAMES = { type: "string", array: true, default: [] as string[] } as const;

const COMMON = {
  lab: { ...TEXT, describe: "The lab's folder (REVIEW_LAB, or else .git/review/lab)" },
  format: FORMAT,
} as const satisfies Record<string, Options>;

const COMPILE = {
  commits: { ...NUMBER, default: 5000, describe: "How many commits to read, newest first" },
  rev: { ...TEXT, default: "HEAD", describe: "The branch to mine" },
  comments: { ...TEXT, describe: "Review comments exported from GitHub, as JSON" },
  name: { ...TEXT, describe: "The repository's name in the lab" },
} as const satisfies Record<string, Options>;

const CORPUS = {
  notes: { ...TEXT, describe: "Import notes from this file of JSON Lines" },
} as const satisfies Record<string, Options>;

const RUN = {
  harness: {
    choices: ["basic", "full", "all"],
    describe: "A plain prompt, the hook's pass (the default), or every check",
  },
  model: MODEL,
  adapter: { ...TEXT, describe: "A LoRA adapter for the model, as a GGUF file" },
  sarif: {
    ...TEXT,
    conflicts: ["harness", "model", "adapter", "export"],
    describe: "Take another tool's reviews from this folder",
  },
  export: {
    ...TEXT,
    conflicts: ["harness", "model", "adapter"],
    describe: "Only write the tasks' snapshots to this folder",
  },
  split: { choices: ["train", "dev", "test"], default: "dev", describe: "Which tasks; each use of test is logged" },
  repositories: { ...TEXT, describe: "Only the tasks of these repositories, as A,B" },
  limit: { ...NUMBER, describe: "Only this many tasks, half of them faulty" },
  budget: { ...NUMBER, default: 120, describe: "Seconds for each task" },
} as const satisfies Record<string, Options>;

const GRADE = {
  policy: { ...TEXT, describe: "A reward policy, as YAML or JSON" },
  judge: { ...TEXT, describe: "A model to judge with, in place of the mechanical judge" },
  sheet: {
    ...TEXT,
    conflicts: ["policy", "judge", "labels"],
    describe: "Only write the findings to this file, to be labelled",
  },
  labels: { ...TEXT, describe: "Import a sheet that has been filled in" },
} as const satisfies Record<string, Options>;

const COMPARE = {
  policy: { ...TEXT, describe: "Use the grades under this policy, as NAME@VERSION" },
  judge: { ...TEXT, describe: "Use the grades by the judge of this name" },
} as const satisfies Record<string, Options>;

const FLAG = { type: "boolean" } as const;
const SUPERVISED = { conflicts: "rounds" } as const;
const NEW_ADAPTER = { conflicts: "from" } as const;
const ON_POLICY = { implies: "rounds" } as const;

const TRAIN = {
  install: { ...FLAG, conflicts: "list", describe: "Only install the trainer, with Python (REVIEW_PYTHON)" },
  list: { ...FLAG, describe: "Only list the checkpoints" },
  model: MODEL,
  from: { ...TEXT, describe: "Go on from this checkpoint" },
  "hold-out": { ...TEXT, ...NEW_ADAPTER, describe: "Never learn from these repositories, as A,B" },
  limit: { ...NUMBER, describe: "Only this many tasks (all, or 16 in a round)" },
  slips: { ...NUMBER, ...SUPERVISED, describe: "Add up to this many synthetic faults to each clean control" },
  epochs: { ...NUMBER, ...SUPERVISED, describe: "How often to go through the examples (1)" },
  updates: { ...NUMBER, ...SUPERVISED, describe: "Stop after this many updates" },
  rounds: { ...NUMBER, describe: "Train on the reviewer's own graded reviews, for this many rounds" },
  samples: { ...NUMBER, ...ON_POLICY, describe: "Reviews to draw of each task (4)" },
  policy: { ...TEXT, ...ON_POLICY, describe: GRADE.policy.describe },
  judge: { ...TEXT, ...ON_POLICY, describe: GRADE.judge.describe },
  rate: { ...NUMBER, describe: "The highest learning rate (0.0002, or 0.00002 in a round)" },
  rank: { ...NUMBER, ...NEW_ADAPTER, describe: "The adapter's rank (16)" },
  layers: { ...NUMBER, ...NEW_ADAPTER, describe: "Adapt this many of the top layers (half)" },
  seed: { ...NUMBER, default: 1, describe: "Decides the first weights, the order and the draws" },
  qlora: { ...FLAG, describe: "Hold the model in 4 bits, to fit a small GPU" },
  accelerate: { ...TEXT, describe: "A configuration file of Accelerate's, for several GPUs or machines" },
} as const satisfies Record<string, Options>;

const ADOPT = {
  undo: { ...FLAG, conflicts: ["model", "limit"], describe: "Go back to the model that was in use before" },
  model: { ...MODEL, describe: "The checkpoint's base model, if it has moved" },
  limit: RUN.limit,
  budget: RUN.budget,
} as const satisfies Record<string, Options>;

type Parsed<Own extends Record<string, Options>> = ArgumentsCamelCase<InferredOptionTypes<Own & typeof COMMON>>;
export type LabOptions = Parsed<typeof COMMON>;
export type CompileOptions = Parsed<typeof COMPILE> & { clones: string[] };
export type CorpusOptions = Parsed<typeof CORPUS> & { action?: string };
export type RunOptions = Parsed<typeof RUN> & { name: string };
export type GradeOptions = Parsed<typeof GRADE> & { runs: string[] };
export type CompareOptions = Parsed<typeof COMPARE> & { runs: string[] };
export type TrainOptions = Parsed<typeof TRAIN> & { name: string };
export type AdoptOptions = Parsed<typeof ADOPT> & { name?: string };

function withOptions<Own extends Record<string, Options>>(command: Argv, own: Own) {
  const options = { ...own, ...COMMON };
  return command.options(options).check((parsed: Record<string, unknown>) => {
    for (const [name, { type }] of Object.entries<Options>(options)) {
      const value = parsed[name];
      if (Array.isArray(value)) throw new ReviewError(`Give --${name} only once`);
      if (value === "") throw new ReviewError(`--${name} was given an empty value`);
      if (name === "rate" && value !== undefined) {
        if (!(Number(value) > 0 && Number(value) < 1)) throw new ReviewError("--rate takes a number between 0 and 1");
      } else if (type === "number" && value !== undefined && !(Number.isSafeInteger(value) && Number(value) > 0)) {
        throw new ReviewError(`--${name} takes a whole number above 0`);
      }
    }
    return true;
  });
}

const load = () => import("./lab-commands.js");
const loadTraining = () => import("./lab-training-commands.js");

export const labCommands: Commands = (parser, exit) =>
  parser.command("lab", "Test and train reviewers on the mistakes in your own history", (lab) =>
    lab
      .command(
        "compile [clones..]",
        "Mine history for review tasks",
        (command) =>
          withOptions(command, COMPILE).positional("clones", { ...NAMES, describe: "Repositories (this one)" }),
        async (parsed) => (await load()).compileCommand(parsed),
      )
      .command(
        "corpus [action]",
        "Gather the claims and freeze the splits, or check them",
        (command) =>
          withOptions(command, CORPUS).positional("action", { choices: ["check"], describe: "Only test integrity" }),
        async (parsed) => exit(await (await load()).corpusCommand(parsed)),
      )
      .command(
        "run <name>",
        "Collect one reviewer's reviews of the tasks",
        (command) =>
          withOptions(command, RUN).positional("name", {
            type: "string",
            demandOption: true,
            describe: "A name for the run",
          }),
        async (parsed) => (await load()).runCommand(parsed),
      )
      .command(
        "grade [runs..]",
        "Grade saved reviews",
        (command) => withOptions(command, GRADE).positional("runs", { ...NAMES, describe: "Names of runs (all)" }),
        async (parsed) => (await load()).gradeCommand(parsed),
      )
      .command(
        "compare <runs..>",
        "Set graded runs side by side",
        (command) => withOptions(command, COMPARE).positional("runs", { ...NAMES, describe: "Names of runs" }),
        async (parsed) => (await load()).compareCommand(parsed),
      )
      .command(
        "train [name]",
        "Train an adapter on the corpus",
        (command) =>
          withOptions(command, TRAIN).positional("name", {
            type: "string",
            default: "trained",
            describe: "A name for the checkpoint",
          }),
        async (parsed) => exit(await (await loadTraining()).trainCommand(parsed)),
      )
      .command(
        "adopt [name]",
        "Review with a checkpoint from now on, if it is better",
        (command) =>
          withOptions(command, ADOPT).positional("name", {
            type: "string",
            describe: "A checkpoint (the newest that is qualified)",
          }),
        async (parsed) => exit(await (await loadTraining()).adoptCommand(parsed)),
      )
      .demandCommand(1, "Name a step of the lab"),
  );
