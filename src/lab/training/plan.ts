import { isDeepStrictEqual } from "node:util";
import { hashOfSource } from "../../checks/fingerprint.js";
import { QUESTION_SOURCES } from "../../checks/question.js";
import { ReviewError } from "../../domain/errors.js";
import { hashOf } from "../../domain/hash.js";
import type { ModelFile } from "../../domain/model.js";
import { locateBase } from "../../models/locate.js";
import { checksumOf, latestEdition } from "../corpus/edition.js";
import type { Lab } from "../folder.js";
import { unique } from "../lists.js";
import { repositoriesIn } from "../repositories.js";
import { adapterOf, type Checkpoint, FILES, fileOf, PLAN, type Plan } from "./checkpoint.js";

export interface Wishes {
  /** Names of repositories, with commas between. */
  holdOut?: string;
  limit?: number;
  slips?: number;
  seed: number;
  epochs?: number;
  updates?: number;
  rate?: number;
  rank?: number;
  layers?: number;
  qlora?: boolean;
}

export type Base = ModelFile & { reference: string };

const RANK = 16;
// A round is one step of a new optimiser, which moves every weight by the whole rate.
const RATES = { supervised: 2e-4, onPolicy: 2e-5 };

/** The model that a checkpoint was trained on, or the one that is named, provided that it is the same. */
export async function baseOf(checkpoint: Checkpoint, home: string, named?: string): Promise<Base> {
  const base = await locateBase(home, named ?? checkpoint.base.reference);
  if (base.sha256 === checkpoint.base.sha256) return base;
  throw new ReviewError(
    `${checkpoint.name} was trained on ${checkpoint.base.name} (${checkpoint.base.sha256.slice(0, 12)}), and ${base.name} has other weights; give --model the right ones, or train again.`,
  );
}

export function planFor(
  lab: Lab,
  { name, base, parent, onPolicy }: { name: string; base: Base; parent?: Checkpoint; onPolicy: Plan["onPolicy"] },
  wishes: Wishes,
): Plan {
  const file = fileOf(name, FILES.plan);
  const earlier = lab.has(file) ? lab.read(file, PLAN) : undefined;
  const edition = earlier?.corpus.edition ?? latestEdition(lab);
  const rank = parent?.settings.rank ?? wishes.rank ?? RANK;
  const plan: Plan = {
    name,
    parent: parent ? { name: parent.name, sha256: parent.sha256[adapterOf(parent.name)] ?? "" } : null,
    base: { name: base.name, sha256: base.sha256, reference: base.reference },
    corpus: { edition, sha256: checksumOf(lab, edition) ?? "" },
    prompts: hashOf(QUESTION_SOURCES.map(hashOfSource)).slice(0, 16),
    heldOut: parent?.heldOut ?? unique(repositoriesIn(lab, wishes.holdOut) ?? []).sort(),
    limit: wishes.limit ?? null,
    slips: wishes.slips ?? 0,
    onPolicy,
    settings: {
      seed: wishes.seed,
      epochs: wishes.epochs ?? 1,
      updates: wishes.updates ?? null,
      rate: wishes.rate ?? (onPolicy ? RATES.onPolicy : RATES.supervised),
      rank,
      alpha: parent?.settings.alpha ?? 2 * rank,
      layers: parent ? parent.settings.layers : (wishes.layers ?? null),
      qlora: !!wishes.qlora,
    },
  };
  if (!earlier || isDeepStrictEqual(earlier, plan)) return plan;
  throw new ReviewError(
    `The checkpoint ${name} was planned with other settings, weights or prompts; repeat them to continue it, or choose a new name.`,
  );
}
