import { CHECKS } from "../checks/registry.js";
import { policyFrom } from "../config/policy.js";
import type { Config } from "../config/schema.js";
import type { RubricName } from "../domain/claim.js";
import type { Model, ModelFile } from "../domain/model.js";
import type { Reviewer } from "../review.js";
import { readGuidance } from "./guidance.js";
import { readLock } from "./lock-file.js";
import { departuresFrom, entriesUnder, modelUnder } from "./locked.js";
import { readRubrics } from "./rubrics.js";
import type { PolicySource } from "./source.js";

export interface Occasion {
  /** From `--model`. */
  requested?: string;
  modelFor(file: ModelFile, home: string): Promise<Model>;
  home: string;
  /** The files that will be read. */
  paths: readonly string[];
  /** From `--rubric`, in place of the configuration's choice. */
  rubrics?: RubricName[];
  note(text: string): void;
}

/** Our checks and the team's, each with the standing that it has under the lock and the configuration. */
export async function reviewerUnder(
  { files, config }: PolicySource,
  occasion: Occasion,
  opening: AbortSignal,
): Promise<Reviewer> {
  const { requested, modelFor, home, paths, rubrics, note } = occasion;
  const lock = await readLock(files);
  const model = await modelFor(await modelUnder(lock, home, requested, opening), home);
  const checks = [...CHECKS, ...(await readRubrics(files)), ...(await readGuidance(files, paths))];
  const entryOf = entriesUnder(lock, model.identity, home);
  departuresFrom(lock, model.identity, checks).forEach(note);
  return {
    model,
    checks,
    policy: policyFrom(rubrics ? limitedTo(rubrics, config) : config, checks, entryOf),
    async doubt(blocking, signal) {
      if (!blocking.some((check) => entryOf(check)?.calibration)) return { distrusted: [], undecided: [] };
      const { measureDrift } = await import("./drift.js");
      const { notes, ...doubts } = await measureDrift(blocking, { model, entryOf, home, signal });
      notes.forEach(note);
      return doubts;
    },
  };
}

function limitedTo(rubrics: RubricName[], config: Config): Config {
  return { ...config, rubrics, overrides: config.overrides.map((override) => ({ ...override, rubrics })) };
}
