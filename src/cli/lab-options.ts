import type { ArgumentsCamelCase, Argv, InferredOptionTypes, Options } from "yargs";
import { ReviewError } from "../domain/errors.js";
import type { Commands } from "./commands.js";
import { FORMAT } from "./review-options.js";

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

type Parsed<Own extends Record<string, Options>> = ArgumentsCamelCase<InferredOptionTypes<Own & typeof COMMON>>;
export type LabOptions = Parsed<typeof COMMON>;
export type CompileOptions = Parsed<typeof COMPILE> & { clones: string[] };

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

export const labCommands: Commands = (parser) =>
  parser.command("lab", "Test reviewers on the mistakes in your own history", (lab) =>
    lab
      .command(
        "compile [clones..]",
        "Mine history for review tasks",
        (command) =>
          withOptions(command, COMPILE).positional("clones", { ...NAMES, describe: "Repositories (this one)" }),
        async (parsed) => (await load()).compileCommand(parsed),
      )
      .demandCommand(1, "Name a step of the lab"),
  );
