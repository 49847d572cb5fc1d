import { z } from "zod";
import { questionCheck } from "../../checks/question.js";
import { hashOf } from "../../domain/hash.js";
import type { Model, Reading } from "../../domain/model.js";
import { UNMEASURED } from "../../domain/policy.js";
import { toAttempt } from "../../exam/attempt.js";
import type { ExamCase } from "../../exam/cases/case.js";
import { trusting } from "../../exam/outcome.js";
import { review } from "../../review.js";
import { VERDICT } from "../grades/judge.js";
import { reviewOf } from "../runs/harness.js";
import { type Review, SAVED } from "../runs/saved.js";
import { type Example, LESSON } from "./example.js";
import { rubricNamed } from "./supervised.js";

/** One drawn review and its grade. */
export const SAMPLE = SAVED.extend({
  /** The hash of the model, with its adapter, that drew it. */
  drawnBy: z.string(),
  /** All that the reviewer chose and wrote. The judge's verdicts only give these their weight. */
  said: LESSON.shape.examples,
  verdicts: z.array(VERDICT),
  reward: z.number().nullable(),
});
export type Sample = z.infer<typeof SAMPLE>;

type Drawn = Review & Pick<Sample, "said">;

/** Runs the hook's pass with the correctness question, once for each seed, drawing each answer by its probability. */
export async function drawReviews(examCase: ExamCase, model: Model, seeds: readonly string[]): Promise<Drawn[]> {
  const checks = [questionCheck(rubricNamed("correctness"))];
  const policy = trusting(checks, () => UNMEASURED.threshold);
  const change = await examCase.open();
  // The engine keeps a reading's unit in its context, so a change of one unit is read once for all draws.
  const readings = new Map<string, Reading>();
  const odds = new Map<string, number[]>();
  const drawn: Drawn[] = [];
  for (const seed of seeds) {
    const said: Example[] = [];
    const next = (): number => Number.parseInt(hashOf(seed, said.length).slice(0, 7), 16);
    const read: Model["read"] = (prefix, unit, signal) => {
      const reading = readings.get(unit) ?? model.read(prefix, unit, signal);
      readings.set(unit, reading);
      const common = { source: "sampled", unit, weight: 0 } as const;
      return {
        score: reading.score,
        async choose(ask, options) {
          const shares = odds.get(hashOf(unit, ask)) ?? (await reading.choose(ask, options));
          odds.set(hashOf(unit, ask), shares);
          const answer = next() / 16 ** 7 < (shares[0] ?? 0) ? 0 : 1;
          said.push({ ...common, ask, options: [...options], answer });
          return options.map((_, index) => (index === answer ? 1 : 0));
        },
        async write(ask, grammar, maxTokens) {
          const reply = await reading.write(ask, grammar, maxTokens, next());
          said.push({ ...common, ask, reply });
          return reply;
        },
      };
    };
    const drawing = { identity: model.identity, usage: () => model.usage(), read };
    const { observations, unplanned } = await review([change], async () => ({ model: drawing, checks, policy }));
    const gaps = unplanned.map(({ reason }) => reason);
    drawn.push({ ...reviewOf(await toAttempt(change, observations, gaps), checks, policy), said });
  }
  return drawn;
}
