import { statSync } from "node:fs";
import prettyBytes from "pretty-bytes";
import { earnedBy } from "../checks/earned.js";
import { CHECKS } from "../checks/registry.js";
import { policyFrom } from "../config/policy.js";
import type { Config } from "../config/schema.js";
import { NotARepositoryError, openRepository, type Repository } from "../git/repository.js";
import { Git } from "../git/run.js";
import { locateModel } from "../models/locate.js";
import { openWorkspace } from "../open.js";
import { reviewHome } from "../store/home.js";
import { backendVerdict } from "./backend.js";
import { type Diagnosis, failure, ok, type Verdict, warning } from "./diagnosis.js";
import { hookVerdicts } from "./hooks.js";
import { memoryHere, memoryVerdict } from "./memory.js";
import { standingVerdict } from "./standing.js";
import { gitVerdict, nodeVerdict } from "./tools.js";

type Step = AsyncGenerator<Diagnosis, void>;

/** Each part of the set-up in turn. A part that rests on one that failed is left out. */
export async function* diagnose(cwd: string, model?: string): Step {
  yield { id: "node", ...nodeVerdict(process.versions.node) };
  const git = await new Git(cwd).text(["version"]).then(gitVerdict, failure);
  yield { id: "git", ...git };
  const config = git.status === "failed" ? undefined : yield* inRepository(cwd);
  yield* withModel(model, config);
}

async function* inRepository(cwd: string): AsyncGenerator<Diagnosis, Config | undefined> {
  let id = "repository";
  try {
    const repository: Repository = await openRepository(cwd);
    for (const [hook, verdict] of Object.entries(hookVerdicts(repository))) yield { id: hook, ...verdict };
    id = "config";
    const { config } = await openWorkspace(cwd);
    const { strict, budget } = config;
    yield { id, ...ok(`${strict ? "strict" : "not strict"}; ${budget.commit} s a commit, ${budget.push} s a push`) };
    return config;
  } catch (error) {
    const outside = warning("this folder is in none", "run this in a repository to check its hooks and settings");
    yield { id, ...(error instanceof NotARepositoryError ? outside : failure(error)) };
    return undefined;
  }
}

async function* withModel(requested: string | undefined, config: Config | undefined): Step {
  const home = reviewHome();
  const file = await locateModel(home, requested).catch(failure);
  if ("status" in file) {
    yield { id: "model", ...file };
    yield { id: "backend", ...(await backendVerdict(undefined)) };
    return;
  }
  const { size } = statSync(file.path);
  yield { id: "model", ...ok(`${file.name}, ${prettyBytes(size)}, SHA-256 ${file.sha256.slice(0, 12)}`) };
  if (config) {
    const standing = async (): Promise<Verdict> =>
      standingVerdict(policyFrom(config, CHECKS, earnedBy(file, home)), CHECKS);
    yield { id: "standing", ...(await standing().catch(failure)) };
  }
  const memory = memoryVerdict(size, memoryHere());
  yield { id: "memory", ...memory };
  // Loading a model that does not fit could bring the machine to a halt.
  yield { id: "backend", ...(await backendVerdict(memory.status === "failed" ? undefined : file)) };
}
