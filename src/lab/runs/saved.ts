import { z } from "zod";
import { ReviewError } from "../../domain/errors.js";
import { FINDING } from "../../feedback/record.js";
import { SPLITS } from "../corpus/record.js";
import { checkName, type Lab, NAME } from "../folder.js";
import { TASK } from "../tasks/task.js";

const IDENTITY = z.object({ name: z.string(), sha256: z.string() });

/** Who reviewed. Two runs can be told apart by exactly these. */
export const CONFIGURATION = z.object({
  /** `standings` follow from the model, so they are no difference between harnesses. */
  harness: z.object({ name: z.string(), fingerprint: z.string(), standings: z.string().optional() }),
  /** Null for another tool. */
  model: IDENTITY.nullable(),
  adapter: IDENTITY.nullable(),
});
export type Configuration = z.infer<typeof CONFIGURATION>;

/** Written before the first attempt, and never changed. */
const RUN = z.object({
  name: NAME,
  configuration: CONFIGURATION,
  edition: z.int(),
  split: z.enum(SPLITS),
  budgetSeconds: z.number(),
  tasks: z.array(TASK.shape.id),
});
export type Run = z.infer<typeof RUN>;

/** A finding, with what grading needs to know about its place. */
const REMARK = FINDING.extend({
  check: z.string(),
  symbol: z.string(),
  spot: z.object({ line: z.int(), around: z.string() }),
});
export type Remark = z.infer<typeof REMARK>;

export const ENDINGS = ["failed", "incomplete", "empty", "non-empty"] as const;
export type Ending = (typeof ENDINGS)[number];

export const SAVED = z.object({
  task: z.string(),
  ending: z.enum(ENDINGS),
  /** Why it failed, or what it did not look at. */
  reasons: z.array(z.string()),
  remarks: z.array(REMARK),
});
export type Saved = z.infer<typeof SAVED>;
export type Review = Omit<Saved, "task">;

export const failed = (reason: string): Review => ({ ending: "failed", reasons: [reason], remarks: [] });

/** A review with gaps is never empty, however little it says. */
export function ended(remarks: Remark[], gaps: readonly string[]): Review {
  const ending = gaps.length > 0 ? "incomplete" : remarks.length > 0 ? "non-empty" : "empty";
  return { ending, reasons: [...new Set(gaps)], remarks };
}

export const planFile = (name: string): string => `runs/${checkName(name, "a run")}/plan.json`;
export const attemptFile = (run: Run, task: string): string => `runs/${run.name}/attempts/${task}.json`;

export function readRun(lab: Lab, name: string): Run {
  if (lab.has(planFile(name))) return lab.read(planFile(name), RUN);
  const known = readRuns(lab).map((run) => run.name);
  throw new ReviewError(
    `There is no run called ${name}; ${known.length > 0 ? `this lab has ${known.join(", ")}` : "make one with `review lab run`"}.`,
  );
}

export function readRuns(lab: Lab): Run[] {
  return lab
    .list("runs")
    .flatMap((name) => (NAME.safeParse(name).success && lab.has(planFile(name)) ? readRun(lab, name) : []));
}

/** The attempts that have ended, in the order of the plan. */
export function readSaved(lab: Lab, run: Run): Saved[] {
  return run.tasks.flatMap((task) => (lab.has(attemptFile(run, task)) ? lab.read(attemptFile(run, task), SAVED) : []));
}
