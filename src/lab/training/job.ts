import { join } from "node:path";
import { ReviewError } from "../../domain/errors.js";
import type { ModelFile } from "../../domain/model.js";
import { type Encoder, withEncoder } from "../../engine/encode.js";
import { CONTEXT_TOKENS } from "../../engine/load.js";
import { PREFIX } from "../../prompts/rubrics.js";
import { type Lab, writeWhole } from "../folder.js";
import { fileOf, type Plan } from "./checkpoint.js";
import { type Choice, type Example, isChoice, type Lesson } from "./example.js";
import { trainerFolder } from "./python.js";

const PROBES = 8;

/** The questions on which the engine must agree with the trainer: the shortest, as each is read three times. */
export function probesOf(lessons: readonly Lesson[]): Choice[] {
  const choices = lessons.flatMap(({ examples }) => examples.filter(isChoice));
  const distinct = new Map(choices.map((choice) => [choice.unit, choice]));
  return [...distinct.values()].sort((a, b) => a.unit.length - b.unit.length).slice(0, PROBES);
}

/** The trainer's input, in the engine's own tokens. trainer/review_trainer/job.py reads it. */
export async function writeJob(
  lab: Lab,
  plan: Plan,
  lessons: readonly Lesson[],
  base: ModelFile,
  home: string,
): Promise<void> {
  const tokens = await withEncoder(base, PREFIX, (encoder) => {
    const fitting = (examples: readonly Example[]): Encoded[] =>
      examples
        .map((one) => encode(one, encoder))
        .filter(({ prompt, reply }) => prompt.length + reply.length < CONTEXT_TOKENS - 1);
    const groups = lessons.map(({ examples }) => fitting(examples)).filter(({ length }) => length > 0);
    return { groups, probes: probesOf(lessons).map((one) => encode(one, encoder)) };
  });
  if (tokens.groups.length === 0) throw new ReviewError("No example fits the model's context; compile more history.");
  const job = {
    model: base.path,
    weights: join(trainerFolder(home), "weights", base.sha256),
    parent: plan.parent && lab.path(fileOf(plan.parent.name, "peft")),
    settings: plan.settings,
    onPolicy: !!plan.onPolicy,
    ...tokens,
  };
  writeWhole(lab.path(fileOf(plan.name, "job.json")), JSON.stringify(job));
}

interface Encoded {
  prompt: number[];
  options?: number[][];
  answer?: number;
  reply: number[];
  weight: number;
}

function encode(example: Example, encoder: Encoder): Encoded {
  const common = { prompt: encoder.prompt(example.unit, example.ask), weight: example.weight };
  return isChoice(example)
    ? { ...common, options: encoder.options(example.options), answer: example.answer, reply: [] }
    : { ...common, reply: encoder.reply(example.reply) };
}
