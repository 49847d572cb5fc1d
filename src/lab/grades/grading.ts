import { z } from "zod";
import { hashOf } from "../../domain/hash.js";
import type { Lab } from "../folder.js";
import { ENDINGS } from "../runs/saved.js";
import { VERDICT } from "./judge.js";
import { policyId, REWARD_POLICY } from "./policy.js";
import { QUALIFICATION } from "./qualify.js";

const TASK_GRADE = z.object({
  task: z.string(),
  /** A hash of the reference, since grades against different references cannot be paired. */
  reference: z.string(),
  faults: z.array(z.string()),
  /** Every fault has strong evidence. */
  isStrong: z.boolean(),
  ending: z.enum(ENDINGS),
  /** One for each finding, in order. */
  verdicts: z.array(VERDICT),
  reward: z.number().nullable(),
  /** For each finding, what a reader said. It is no part of the reward. */
  useful: z.array(z.boolean().nullable()),
});
export type TaskGrade = z.infer<typeof TASK_GRADE>;

const GRADING = z.object({
  run: z.string(),
  policy: REWARD_POLICY,
  judge: QUALIFICATION.extend({ name: z.string(), fingerprint: z.string() }),
  grades: z.array(TASK_GRADE),
});
export type Grading = z.infer<typeof GRADING>;

const folderOf = (run: string): string => `runs/${run}/grades`;

/** Oldest first. */
export function gradingsOf(lab: Lab, run: string): Grading[] {
  return filesOf(lab, run).map((name) => lab.read(`${folderOf(run)}/${name}`, GRADING));
}

const filesOf = (lab: Lab, run: string): string[] =>
  lab.list(folderOf(run)).filter((name) => /^\d+-.*\.json$/.test(name));

/** Adds a file and gives its path. None is ever replaced, and the newest is not written twice. */
export function saveGrading(lab: Lab, grading: Grading): string {
  const files = filesOf(lab, grading.run);
  const ending = `-${policyId(grading.policy)}-${hashOf(grading).slice(0, 8)}.json`;
  const newest = files.at(-1) ?? "0";
  const name = newest.endsWith(ending)
    ? newest
    : `${String(Number.parseInt(newest, 10) + 1).padStart(4, "0")}${ending}`;
  if (name !== newest) lab.write(`${folderOf(grading.run)}/${name}`, grading);
  return lab.path(`${folderOf(grading.run)}/${name}`);
}
