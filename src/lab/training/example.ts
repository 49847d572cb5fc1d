import { z } from "zod";

const COMMON = {
  /** What the unit is: a real fault, its fixed twin, a clean control, a synthetic slip, or a reviewer's own draw. */
  source: z.enum(["faulty", "fixed", "clean", "synthetic", "sampled"]),
  /** The text between the instructions and the ask. */
  unit: z.string(),
  ask: z.object({ question: z.string(), answerStart: z.string().optional() }),
  weight: z.number(),
};

const CHOICE = z.object({ ...COMMON, options: z.array(z.string()), answer: z.int() });
const EXAMPLE = z.union([CHOICE, z.object({ ...COMMON, reply: z.string() })]);
export type Choice = z.infer<typeof CHOICE>;
export type Example = z.infer<typeof EXAMPLE>;

/** Examples that share most of their prompt, and the record or task that they come from. */
export const LESSON = z.object({ origin: z.string(), repository: z.string(), examples: z.array(EXAMPLE) });
export type Lesson = z.infer<typeof LESSON>;

export const isChoice = (example: Example): example is Choice => "options" in example;
