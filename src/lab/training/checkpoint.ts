import { z } from "zod";
import { ReviewError } from "../../domain/errors.js";
import { checkName, type Lab, NAME } from "../folder.js";
import { REWARD_POLICY } from "../grades/policy.js";

export const SETTINGS = z.object({
  seed: z.int(),
  epochs: z.int(),
  /** Null for as many as the epochs give. */
  updates: z.int().nullable(),
  rate: z.number(),
  rank: z.int(),
  alpha: z.int(),
  /** How many of the top layers are adapted. Null for half. */
  layers: z.int().nullable(),
  qlora: z.boolean(),
});

/** Written before any work, and never changed. */
export const PLAN = z.object({
  name: NAME,
  /** `sha256` is that of its adapter. */
  parent: z.object({ name: NAME, sha256: z.string() }).nullable(),
  /** `reference` is what `--model` takes to find it. */
  base: z.object({ name: z.string(), sha256: z.string(), reference: z.string() }),
  /** `sha256` is that of the edition's manifest, which holds the checksum of each of its files. */
  corpus: z.object({ edition: z.int(), sha256: z.string() }),
  /** A fingerprint of the hook's prompts. */
  prompts: z.string(),
  /** Repositories that neither it nor an ancestor learnt from. */
  heldOut: z.array(z.string()),
  limit: z.int().nullable(),
  slips: z.int(),
  /** Null for supervised training. A judge without a `model` is the mechanical one. */
  onPolicy: z
    .object({
      samples: z.int(),
      policy: REWARD_POLICY,
      judge: z.object({ name: z.string(), fingerprint: z.string(), model: z.string().nullable() }),
    })
    .nullable(),
  settings: SETTINGS,
});
export type Plan = z.infer<typeof PLAN>;

const TEST = z.object({ name: z.string(), passed: z.boolean(), found: z.string() });
export type Test = z.infer<typeof TEST>;

export const OUTCOME = z.object({
  history: z.array(z.object({ loss: z.number(), tokens: z.number(), seconds: z.number() })),
  device: z.string(),
  processes: z.int(),
  /** The trainer's probability of each probe's answer, without the adapter and with it. */
  base: z.array(z.number()),
  trained: z.array(z.number()),
});
export type Outcome = z.infer<typeof OUTCOME>;

const CHECKPOINT = PLAN.extend({
  trainedAt: z.iso.datetime(),
  /** Of its own files, by name. */
  sha256: z.record(z.string(), z.string()),
  /** How many examples there were of each source. */
  examples: z.record(z.string(), z.int()),
  outcome: OUTCOME,
  qualified: z.boolean(),
  tests: z.array(TEST),
});
export type Checkpoint = z.infer<typeof CHECKPOINT>;

export const FILES = {
  plan: "plan.json",
  lessons: "examples.jsonl",
  samples: "samples.jsonl",
  weights: "peft/adapter_model.safetensors",
  adoptions: "adoptions.jsonl",
  record: "checkpoint.json",
};

export const fileOf = (name: string, file = ""): string => `checkpoints/${checkName(name, "a checkpoint")}/${file}`;
export const adapterOf = (name: string): string => `${name}.gguf`;
export const isTrained = (lab: Lab, name: string): boolean => lab.has(fileOf(name, FILES.record));

export function readCheckpoint(lab: Lab, name: string): Checkpoint {
  if (isTrained(lab, name)) return lab.read(fileOf(name, FILES.record), CHECKPOINT);
  if (lab.has(fileOf(name, FILES.plan)))
    throw new ReviewError(`The checkpoint ${name} is not trained; repeat its \`review lab train\` to go on.`);
  throw new ReviewError(`There is no checkpoint called ${name}; \`review lab train --list\` shows those there are.`);
}

/** Oldest first. */
export function readCheckpoints(lab: Lab): Checkpoint[] {
  return lab
    .list("checkpoints")
    .flatMap((name) => (NAME.safeParse(name).success && isTrained(lab, name) ? readCheckpoint(lab, name) : []))
    .sort((a, b) => a.trainedAt.localeCompare(b.trainedAt));
}
