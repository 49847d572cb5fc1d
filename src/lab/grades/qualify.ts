import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Rate } from "../../domain/scorecard.js";
import { rateOf, share } from "../../exam/statistics.js";
import { groupBy } from "../lists.js";
import type { OnProgress } from "../progress.js";
import { judgeControls, kindOf } from "./controls.js";
import type { Answer, Judge, Judged, Verdict } from "./judge.js";
import type { Labelled } from "./labels.js";

const RATE = z.object({ count: z.int(), of: z.int(), low: z.number(), high: z.number() }) satisfies z.ZodType<Rate>;

export const QUALIFICATION = z.object({
  qualified: z.boolean(),
  tests: z.array(z.object({ name: z.string(), agreed: RATE, takes: z.string(), passed: z.boolean() })),
});
export type Qualification = z.infer<typeof QUALIFICATION>;

const MIN_NATURAL = 10;

/** Right and wrong findings are counted apart, since a judge that always says no agrees on most real reviews. */
export async function qualify(
  judge: Judge,
  labels: readonly Labelled[],
  onProgress: OnProgress,
): Promise<Qualification> {
  const controls = judgeControls();
  const natural = labels.filter(({ fault }) => fault !== null).map((label) => ({ ...label, answer: label.reference }));
  const repeats: boolean[] = [];
  async function judged<Item extends { remark: Judged; answer: Answer }>(
    items: readonly Item[],
  ): Promise<(Item & { verdict: Verdict })[]> {
    const results = [];
    for (const item of items) {
      onProgress({
        stage: "testing the judge",
        done: repeats.length,
        total: controls.length + natural.length,
        secondsLeft: null,
      });
      const verdict = await judge.verdictOn(item.remark, item.answer);
      repeats.push(isDeepStrictEqual(verdict, await judge.verdictOn(item.remark, item.answer, true)));
      results.push({ ...item, verdict });
    }
    return results;
  }
  const onControls = (await judged(controls)).map(({ verdict, kind }) => kindOf(verdict) === kind);
  const onNatural = groupBy(await judged(natural), ({ fault }) => fault !== "none");
  const agreement = (isRight: boolean): boolean[] =>
    (onNatural.get(isRight) ?? []).map(({ verdict, fault }) => {
      const named = verdict.opposes ? [] : verdict.diagnoses.map((diagnosis) => diagnosis.fault);
      return isRight ? named.includes(fault ?? "") : named.length === 0;
    });
  const tests = [
    test("repeats, asked in another order", repeats, 0.95),
    test("written controls", onControls, 0.9),
    test("saved findings labelled right", agreement(true), 0.8, MIN_NATURAL),
    test("saved findings labelled wrong", agreement(false), 0.9, MIN_NATURAL),
  ];
  return { qualified: tests.every(({ passed }) => passed), tests };
}

function test(name: string, results: readonly boolean[], least: number, fewest = 1): Qualification["tests"][number] {
  const agreed = rateOf(results, Boolean);
  const takes = `${least * 100}%${fewest > 1 ? ` of ${fewest} or more` : ""}`;
  return { name, agreed, takes, passed: agreed.of >= fewest && share(agreed) >= least };
}
