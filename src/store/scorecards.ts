import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { CalibratedEntry } from "../domain/calibration.js";
import type { Check } from "../domain/check.js";
import { messageOf, ReviewError } from "../domain/errors.js";
import type { ModelIdentity } from "../domain/model.js";
import { packageFile } from "../domain/package-file.js";
import type { Entry, Scorecard } from "../domain/scorecard.js";

export const SHIPPED_SCORECARDS = packageFile("exam/scorecards");

/** A file for each model, and one for the checks that use none. The first folder wins, and takes what is saved. */
export class Scorecards {
  readonly #read = new Map<string, Scorecard | undefined>();

  constructor(private readonly folders: readonly [string, ...string[]]) {}

  static of(home: string): Scorecards {
    return new Scorecards([join(home, "scorecards"), SHIPPED_SCORECARDS]);
  }

  /** Undefined unless the check was measured exactly as it is now. */
  entry(check: Check, model: ModelIdentity, fingerprint: string): CalibratedEntry | undefined {
    const entries = this.folders.map(
      (folder) => this.#load(pathOf(folder, check.ask ? model : null))?.checks[keyOf(check)],
    );
    return entries.find((entry) => entry?.fingerprint === fingerprint);
  }

  /** Returns the files that it wrote. */
  save(model: ModelIdentity, entries: ReadonlyMap<Check, Entry>): string[] {
    const [folder] = this.folders;
    const written = new Set<string>();
    mkdirSync(folder, { recursive: true });
    for (const [check, entry] of entries) {
      const owner = check.ask ? model : null;
      const path = pathOf(folder, owner);
      this.#read.set(path, {
        version: 1,
        model: owner,
        checks: { ...this.#load(path)?.checks, [keyOf(check)]: entry },
      });
      written.add(path);
    }
    for (const path of written)
      writeFileAtomic.sync(path, `${JSON.stringify(withSharedLists(this.#read.get(path)), null, 2)}\n`);
    return [...written];
  }

  #load(path: string): Scorecard | undefined {
    if (!this.#read.has(path)) this.#read.set(path, readScorecard(path));
    return this.#read.get(path);
  }
}

/** Two repositories can have rubrics of the same name. */
function keyOf({ id, digest }: Check): string {
  return digest ? `${id}@${digest.slice(0, 16)}` : id;
}

function pathOf(folder: string, model: ModelIdentity | null): string {
  return join(folder, `${model ? model.sha256.slice(0, 16) : "any-model"}.json`);
}

/** Most checks give one grade to the same cases, so a file holds each list of cases once and refers to it by number. */
function withSharedLists(scorecard: Scorecard | undefined): unknown {
  const lists = new Map<string, number>();
  const numberOf = (cases: string): number | undefined => lists.set(cases, lists.get(cases) ?? lists.size).get(cases);
  const checks = Object.entries(scorecard?.checks ?? {}).map(([key, entry]) => [
    key,
    { ...entry, grades: entry.grades.map((grade) => ({ ...grade, cases: numberOf(grade.cases) })) },
  ]);
  return { ...scorecard, checks: Object.fromEntries(checks), lists: [...lists.keys()] };
}

/** A damaged one is an error. Passing over it could hand back the blocking that the user's own history took away. */
function readScorecard(path: string): Scorecard | undefined {
  try {
    const { lists, ...scorecard }: Scorecard & { lists: string[] } = JSON.parse(readFileSync(path, "utf8"));
    if (scorecard.version !== 1 || !scorecard.checks) throw new Error("it is not of format version 1");
    for (const grade of Object.values(scorecard.checks).flatMap(({ grades }) => grades)) {
      const cases = lists[Number(grade.cases)];
      if (cases === undefined) throw new Error("a list of cases is missing");
      grade.cases = cases;
    }
    return scorecard;
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw new ReviewError(
      `The scorecard ${path} cannot be read (${messageOf(error)}); delete it and run \`review exam\`.`,
    );
  }
}
