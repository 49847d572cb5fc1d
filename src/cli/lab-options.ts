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

type Parsed<Own extends Record<string, Options>> = ArgumentsCamelCase<InferredOptionTypes<Own & typeof COMMON>>;
export type LabOptions = Parsed<typeof COMMON>;
export type CompileOptions = Parsed<typeof COMPILE> & { clones: string[] };
export type CorpusOptions = Parsed<typeof CORPUS> & { action?: string };
export type RunOptions = Parsed<typeof RUN> & { name: string };
export type GradeOptions = Parsed<typeof GRADE> & { runs: string[] };
export type CompareOptions = Parsed<typeof COMPARE> & { runs: string[] };

function withOptions<Own extends Record<string, Options>>(command: Argv, own: Own) {
  const options = { ...own, ...COMMON };
  return command.options(options).check((parsed: Record<string, unknown>) => {
    for (const [name, { type }] of Object.entries<Options>(options)) {
      const value = parsed[name];
      if (Array.isArray(value)) throw new ReviewError(`Give --${name} only once`);
      if (value === "") throw new ReviewError(`--${name} was given an empty value`);
      if (type === "number" && value !== undefined && !(Number.isSafeInteger(value) && Number(value) > 0)) {
        throw new ReviewError(`--${name} takes a whole number above 0`);
      }
    }
    return true;
  });
}

const load = () => import("./lab-commands.js");

export const labCommands: Commands = (parser, exit) =>
  parser.command("lab", "Test reviewers on the mistakes in your own history", (lab) =>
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
      .demandCommand(1, "Name a step of the lab"),
  );
