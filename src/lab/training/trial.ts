import { UnitTooLargeError } from "../../domain/errors.js";
import type { Model, ModelFile } from "../../domain/model.js";
import { deadline } from "../../domain/pace.js";
import { backendId } from "../../engine/backend.js";
import { LocalModel } from "../../engine/local-model.js";
import { temporaryFolder } from "../../git/temporary-folder.js";
import { PREFIX } from "../../prompts/rubrics.js";
import { withAnswerCache } from "../../store/answer-cache.js";
import type { Lab } from "../folder.js";
import type { OnProgress } from "../progress.js";
import type { Choice } from "./example.js";

export interface Bench {
  lab: Lab;
  home: string;
  base: ModelFile;
  onProgress: OnProgress;
}

/** Lends a model that leaves no saved state behind. That is some 100 MB, and each checkpoint would have its own. */
export async function onTrial<Result>(file: ModelFile, use: (model: Model) => Promise<Result>): Promise<Result> {
  const home = temporaryFolder("trial");
  const model = new LocalModel(file, home.path);
  try {
    return await use(model);
  } finally {
    await model.close();
    home.remove();
  }
}

/** Of each choice's answer, or NaN where the unit is too large for the model. */
export function probabilitiesOf(
  choices: readonly Choice[],
  file: ModelFile,
  { lab, onProgress }: Bench,
): Promise<number[]> {
  return onTrial(file, async (local) => {
    const model = withAnswerCache(local, lab.path("cache/answers"), backendId());
    const shares: number[] = [];
    for (const { unit, ask, options, answer } of choices) {
      onProgress({ stage: `${file.name}, answering`, done: shares.length, total: choices.length, secondsLeft: null });
      const odds = await model
        .read(PREFIX, unit, deadline(Infinity))
        .choose(ask, options)
        .catch((error: unknown) => {
          if (error instanceof UnitTooLargeError) return [];
          throw error;
        });
      shares.push(odds[answer] ?? NaN);
    }
    return shares;
  });
}
