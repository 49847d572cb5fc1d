import type { ArgumentsCamelCase, InferredOptionTypes, Options } from "yargs";
import { RUBRICS } from "../domain/claim.js";
import { ReviewError } from "../domain/errors.js";
import type { Selection } from "../git/changes.js";
import type { Request } from "../open.js";
import { FORMAT_NAMES } from "../report/format-names.js";
import type { Commands } from "./commands.js";

export const FORMAT = { choices: ["text", "json"], default: "text", describe: "How to print the result" } as const;
export const REPORT_FORMAT = { ...FORMAT, choices: FORMAT_NAMES } as const;
export const MODEL = {
  type: "string",
  requiresArg: true,
  describe: "A model's name, GGUF path or hf: address",
} as const;

const WHAT = "What to review:";

export const REVIEW_OPTIONS = {
  staged: { group: WHAT, type: "boolean", describe: "The staged change (the default)" },
  working: { group: WHAT, type: "boolean", describe: "All that is not committed, new files included" },
  commit: { group: WHAT, type: "string", requiresArg: true, describe: "One commit" },
  range: { group: WHAT, type: "string", requiresArg: true, describe: "A..B or A...B, as git diff reads them" },
  base: { group: WHAT, type: "string", requiresArg: true, describe: "This branch's commits since it left a ref" },
  patch: { group: WHAT, type: "string", nargs: 1, describe: "A patch file, or - for standard input" },
  format: REPORT_FORMAT,
  model: MODEL,
  rubric: {
    type: "string",
    array: true,
    nargs: 1,
    choices: RUBRICS,
    describe: "Run only this rubric; repeat for more",
  },
  budget: { type: "number", requiresArg: true, describe: "Stop after this many seconds" },
  cache: { type: "boolean", default: true, describe: "Reuse the model's answers; --no-cache asks again" },
  all: { type: "boolean", describe: "Run every check and show what was withheld" },
  trace: { type: "string", requiresArg: true, describe: "Write each prompt, answer and decision to a file" },
} as const satisfies Record<string, Options>;

type Parsed = ArgumentsCamelCase<InferredOptionTypes<typeof REVIEW_OPTIONS>>;

export function afterDashes(parsed: Record<string, unknown>): string[] {
  return ((parsed["--"] ?? []) as unknown[]).map(String);
}

export function toRequest(parsed: Parsed): Request {
  const { model, rubric, budget, cache, all, trace } = parsed;
  const repeated = Object.keys(REVIEW_OPTIONS).find((name) => name !== "rubric" && Array.isArray(parsed[name]));
  if (repeated) throw new ReviewError(`--${repeated} was given more than once; give it once.`);
  // An unset shell variable must not quietly turn into a review of something else.
  const empty = Object.keys(REVIEW_OPTIONS).find((name) => parsed[name] === "");
  if (empty) throw new ReviewError(`--${empty} was given an empty value; give it one, or leave it out.`);
  if (budget !== undefined && !(budget > 0)) throw new ReviewError("--budget takes seconds, such as --budget 30.");
  const selection = selectionOf(parsed);
  return { selection, paths: afterDashes(parsed), model, rubrics: rubric, budgetSeconds: budget, cache, all, trace };
}

function selectionOf({ staged, working, commit, range, base, patch }: Parsed): Selection {
  const chosen: Selection[] = [];
  if (staged) chosen.push({ kind: "staged" });
  if (working) chosen.push({ kind: "working" });
  if (commit !== undefined) chosen.push({ kind: "commit", revision: commit });
  if (range !== undefined) chosen.push({ kind: "range", range });
  if (base !== undefined) chosen.push({ kind: "base", ref: base });
  if (patch !== undefined) chosen.push({ kind: "patch", file: patch });
  if (chosen.length > 1)
    throw new ReviewError(
      "Only one of --staged, --working, --commit, --range, --base and --patch can be given; choose one.",
    );
  return chosen[0] ?? { kind: "staged" };
}

/** `review` with no arguments. */
export async function bareReview(): Promise<number> {
  return (await import("./review-command.js")).reviewCommand({ selection: { kind: "staged" } }, FORMAT.default);
}

export const reviewCommands: Commands = (parser, exit) =>
  parser.command("$0", false, REVIEW_OPTIONS, async (parsed) => {
    const request = toRequest(parsed);
    exit(await (await import("./review-command.js")).reviewCommand(request, parsed.format));
  });
