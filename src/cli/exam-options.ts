import type { ArgumentsCamelCase, InferredOptionTypes, Options } from "yargs";
import type { Commands } from "./commands.js";
import { FORMAT, MODEL } from "./review-options.js";

export const DEFAULT_HISTORY = 200;

const TEXT = { type: "string", requiresArg: true } as const;
const LIST = { type: "string", array: true, nargs: 1 } as const;

export const EXAM_OPTIONS = {
  model: { ...LIST, describe: `${MODEL.describe}; repeat for a bake-off` },
  cases: { ...TEXT, describe: "Your own cases, as JSON Lines or YAML" },
  repos: { ...TEXT, describe: "The folder of clones for cases that name commits" },
  team: { type: "boolean", describe: "Only this repository's rubrics; --no-team leaves them out" },
  history: { type: "string", describe: `Replay this repository's last N commits (${DEFAULT_HISTORY})` },
  "true-catch": { ...LIST, describe: "Mark a commit that deserved to be blocked" },
  "false-block": { ...LIST, describe: "Take such a mark back" },
  ablate: { type: "boolean", describe: "Compare the bare model with each stage added" },
  all: { type: "boolean", describe: "Run checks that are off on real commits too" },
  limit: { type: "number", requiresArg: true, describe: "Sit only the first N cases" },
  budget: { type: "number", requiresArg: true, describe: "Stop after this many seconds for each model" },
  format: FORMAT,
  html: { ...TEXT, describe: "Also write the results as one web page" },
  scorecards: { ...TEXT, describe: "Read and write scorecards only in this folder" },
} as const satisfies Record<string, Options>;

export type ExamOptions = ArgumentsCamelCase<InferredOptionTypes<typeof EXAM_OPTIONS>>;

export const examCommands: Commands = (parser, exit) =>
  parser.command(
    "exam",
    "Measure a model, and decide what each check may say and block",
    EXAM_OPTIONS,
    async (parsed) => exit(await (await import("./exam-command.js")).examCommand(parsed)),
  );
