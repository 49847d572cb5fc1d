import { hashOf } from "../../domain/hash.js";
import type { ModelFile } from "../../domain/model.js";
import { areaUnderCurve } from "../../exam/statistics.js";
import type { Repository } from "../../git/repository.js";
import { groupBy } from "../lists.js";
import { clonesWith } from "../runs/collect.js";
import type { Answered } from "../tasks/task.js";
import type { Choice } from "./example.js";
import { cleanOf, twinsOf } from "./specimens.js";
import { answer } from "./supervised.js";
import { type Bench, probabilitiesOf } from "./trial.js";
import type { Sides } from "./verdict.js";

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** How well the correctness question parts faulty units from some sound ones, as the area under the curve. */
export interface Separation {
  against: "all" | "fixed" | "clean";
  faulty: number;
  sound: number;
  base: Estimate;
  trained: Estimate;
  gain: Estimate;
  /** The same for a reviewer that only measures the prompt. A model that does no better may have learnt just that. */
  length: Estimate;
}

export interface Scored {
  task: string;
  source: Choice["source"];
  base: number;
  trained: number;
  length: number;
}

const RESAMPLES = 400;

/** On one unit for each real fault, its fixed twin and one unit of each control. No synthetic slip is among them. */
export async function measureSeparation(
  answered: readonly Answered[],
  { base, trained }: Sides<ModelFile>,
  bench: Bench,
): Promise<Separation[]> {
  const clones = await clonesWith(
    bench.lab,
    answered.map(({ task }) => task),
  );
  const asked: (Choice & { task: string })[] = [];
  for (const { task, reference } of answered) {
    const clone = clones.get(task.repository) as Repository;
    const [fault] = reference.faults;
    const specimens = fault
      ? await twinsOf(clone, task, fault, reference.faults)
      : { clean: reference.start && (await cleanOf(clone, task, reference.start)) };
    for (const [source, specimen] of Object.entries(specimens ?? {}))
      if (specimen)
        asked.push({ task: task.id, ...answer(source as Choice["source"], specimen, "correctness", "yes") });
  }
  const [before, after] = [await probabilitiesOf(asked, base, bench), await probabilitiesOf(asked, trained, bench)];
  return separationsOf(
    asked
      .map(({ task, source, unit }, at) => ({
        task,
        source,
        base: before[at] ?? NaN,
        trained: after[at] ?? NaN,
        length: unit.length,
      }))
      .filter((one) => !Number.isNaN(one.base + one.trained)),
  );
}

export function separationsOf(scored: readonly Scored[]): Separation[] {
  const twinned = new Set(scored.flatMap(({ task, source }) => (source === "fixed" ? task : [])));
  const subsets = {
    all: scored,
    fixed: scored.filter(({ task }) => twinned.has(task)),
    clean: scored.filter(({ source }) => source !== "fixed"),
  };
  return Object.entries(subsets).flatMap(([against, some]) => {
    const faulty = some.filter(({ source }) => source === "faulty").length;
    if (faulty === 0 || faulty === some.length) return [];
    const of = (key: "base" | "trained" | "length") => (rows: readonly Scored[]) => {
      const side = (isFaulty: boolean): number[] =>
        rows.flatMap((row) => ((row.source === "faulty") === isFaulty ? row[key] : []));
      return areaUnderCurve(side(true), side(false)) ?? 0.5;
    };
    return {
      against: against as Separation["against"],
      faulty,
      sound: some.length - faulty,
      base: estimate(some, of("base")),
      trained: estimate(some, of("trained")),
      gain: estimate(some, (rows) => of("trained")(rows) - of("base")(rows)),
      length: estimate(some, of("length")),
    };
  });
}

/** With a 95% bootstrap interval. Whole tasks are drawn, since twins are not independent. */
function estimate(rows: readonly Scored[], statistic: (rows: readonly Scored[]) => number): Estimate {
  const tasks = [...groupBy(rows, ({ task }) => task).values()];
  const drawn = Array.from({ length: RESAMPLES }, (_, round) =>
    statistic(tasks.flatMap((_, at) => tasks[Number.parseInt(hashOf(round, at).slice(0, 8), 16) % tasks.length] ?? [])),
  ).sort((a, b) => a - b);
  return { value: statistic(rows), low: drawn[RESAMPLES / 40] ?? NaN, high: drawn.at(-1 - RESAMPLES / 40) ?? NaN };
}
