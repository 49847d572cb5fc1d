import { z } from "zod";
import { ReviewError } from "../../domain/errors.js";
import type { ModelFile } from "../../domain/model.js";
import { readChoice } from "../../models/folder.js";
import { findModel, locateBase } from "../../models/locate.js";
import type { Lab } from "../folder.js";
import { FILES, fileOf } from "./checkpoint.js";

const TERMS = z.object({ edition: z.int(), limit: z.int().nullable(), budget: z.number() });
export type Terms = z.infer<typeof TERMS>;

/** A smaller test could leave out the very task that spoke against the checkpoint. */
export function requireNoEasier(lab: Lab, name: string, { edition, limit, budget }: Terms): void {
  for (const { terms } of lab.rows(fileOf(name, FILES.adoptions), z.object({ terms: TERMS }))) {
    if (terms.edition !== edition || ((limit ?? Infinity) >= (terms.limit ?? Infinity) && budget >= terms.budget))
      continue;
    throw new ReviewError(
      `${name} has been tested on ${terms.limit ?? "all"} tasks with ${terms.budget} s for each; give no smaller --limit or --budget.`,
    );
  }
}

/** The model to beat: the base or, where one is in use, another adapter of it. */
export async function rivalOf(
  trained: ModelFile,
  base: ModelFile & { reference: string },
  home: string,
): Promise<ModelFile> {
  const choice = await readChoice(home);
  const inUse = choice && (await findModel(home, choice));
  if (!inUse || inUse.sha256 === trained.sha256 || inUse.sha256 === base.sha256) return base;
  if ((await locateBase(home, choice)).sha256 === base.sha256) return inUse;
  throw new ReviewError(
    `Reviews use ${inUse.name}, which may be better than any adapter of ${base.name}; train that one, or run \`review model use ${base.reference}\` first.`,
  );
}
