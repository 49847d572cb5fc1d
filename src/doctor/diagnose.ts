import { statSync } from "node:fs";
import prettyBytes from "pretty-bytes";
import { CHECKS } from "../checks/registry.js";
import { filesOnDisk } from "../config/files.js";
import { policyFrom } from "../config/policy.js";
import type { Config } from "../config/schema.js";
import type { Check } from "../domain/check.js";
import type { ModelFile } from "../domain/model.js";
import { NotARepositoryError, openRepository } from "../git/repository.js";
import { Git } from "../git/run.js";
import { reviewHome } from "../store/home.js";
import { readLock } from "../team/lock-file.js";
import type { Lock } from "../team/lock-schema.js";
import { departuresFrom, entriesUnder, modelUnder } from "../team/locked.js";
import { readRubrics } from "../team/rubrics.js";
import { configIn } from "../team/source.js";
import { backendVerdict } from "./backend.js";
import { causeAndStep, type Diagnosis, failure, ok, warning } from "./diagnosis.js";
import { hookVerdicts } from "./hooks.js";
import { memoryHere, memoryVerdict } from "./memory.js";
import { standingVerdict } from "./standing.js";
import { gitVerdict, nodeVerdict } from "./tools.js";

/** What the repository says about how it is reviewed. */
interface Settings {
  config: Config;
  checks: Check[];
  lock: Lock | undefined;
}

type Step = AsyncGenerator<Diagnosis, void>;

/** Each part of the set-up in turn. A part that rests on one that failed is left out. */
export async function* diagnose(cwd: string, model?: string): Step {
  yield { id: "node", ...nodeVerdict(process.versions.node) };
  const git = await new Git(cwd).text(["version"]).then(gitVerdict, failure);
  yield { id: "git", ...git };
  const settings = git.status === "failed" ? undefined : yield* inRepository(cwd);
  yield* withModel(model, settings);
}

async function* inRepository(cwd: string): AsyncGenerator<Diagnosis, Settings | undefined> {
  let id = "repository";
  try {
    const repository = await openRepository(cwd);
    for (const [hook, verdict] of Object.entries(hookVerdicts(repository))) yield { id: hook, ...verdict };
    id = "config";
    const files = filesOnDisk(repository.root);
    const [config, rubrics, lock] = [await configIn(files), await readRubrics(files), await readLock(files)];
    const { strict, budget } = config;
    yield { id, ...ok(`${strict ? "strict" : "not strict"}; ${budget.commit} s a commit, ${budget.push} s a push`) };
    return { config, checks: [...CHECKS, ...rubrics], lock };
  } catch (error) {
    const outside = warning("this folder is in none", "run this in a repository to check its hooks and settings");
    yield { id, ...(error instanceof NotARepositoryError ? outside : failure(error)) };
    return undefined;
  }
}

async function* withModel(requested: string | undefined, settings: Settings | undefined): Step {
  const home = reviewHome();
  const file = await modelUnder(settings?.lock, home, requested).catch(failure);
  if ("status" in file) {
    yield { id: "model", ...file };
    yield { id: "backend", ...(await backendVerdict(undefined)) };
    return;
  }
  const { size } = statSync(file.path);
  yield { id: "model", ...ok(`${file.name}, ${prettyBytes(size)}, SHA-256 ${file.sha256.slice(0, 12)}`) };
  if (settings) yield* standingUnder(settings, file, home);
  const memory = memoryVerdict(size, memoryHere());
  yield { id: "memory", ...memory };
  // Loading a model that does not fit could bring the machine to a halt.
  yield { id: "backend", ...(await backendVerdict(memory.status === "failed" ? undefined : file)) };
}

function* standingUnder({ config, checks, lock }: Settings, file: ModelFile, home: string): Generator<Diagnosis> {
  try {
    const [departure] = departuresFrom(lock, file, checks);
    const asPinned = "run `review setup --locked`, and leave --model and REVIEW_MODEL unset";
    if (lock) yield { id: "lock", ...(departure ? warning(...causeAndStep(departure, asPinned)) : ok("followed")) };
    yield { id: "standing", ...standingVerdict(policyFrom(config, checks, entriesUnder(lock, file, home)), checks) };
  } catch (error) {
    yield { id: "standing", ...failure(error) };
  }
}
