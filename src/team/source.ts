import { filesInTree, filesOnDisk, type PolicyFiles } from "../config/files.js";
import { readConfig } from "../config/load.js";
import type { Config } from "../config/schema.js";
import type { Change, Tree } from "../domain/change.js";
import type { Skipped } from "../domain/unit.js";
import { attributeFiles, markedByLinguist, withAttributes } from "../git/attributes.js";
import type { Selection } from "../git/changes.js";
import type { Repository } from "../git/repository.js";
import { resolveCommit } from "../git/revisions.js";
import type { Git } from "../git/run.js";
import { GitTree } from "../git/tree.js";
import { CASES_FOLDER, GUIDANCE_CHECK } from "./layout.js";
import { listRubrics } from "./rubrics.js";

/** All that a repository says about how it is reviewed. */
export interface PolicySource {
  files: PolicyFiles;
  config: Config;
  /** What to read the change through, since attributes decide which files git compares as text. */
  repository: Repository;
  skipped(change: Change): Promise<Skipped[]>;
}

export async function configIn(files: PolicyFiles): Promise<Config> {
  const ownIds = [...(await listRubrics(files)).keys(), GUIDANCE_CHECK];
  return readConfig(files, async () => [
    ...(await import("../checks/registry.js")).CHECKS.map(({ id }) => id),
    ...ownIds,
  ]);
}

export async function treeAt(git: Git, ref: string): Promise<Tree> {
  return new GitTree(git, await resolveCommit(git, ref), new Map());
}

/** Lends the working tree's policy or, for `--base`, that of the base, so that a branch cannot weaken its own review. */
export async function withPolicySource<Result>(
  workspace: { repository: Repository; config: Config },
  selection: Selection,
  use: (source: PolicySource) => Promise<Result>,
): Promise<Result> {
  const { repository } = workspace;
  if (selection.kind !== "base") {
    const skipped = (change: Change) => skippedIn(change, repository);
    return use({ files: filesOnDisk(repository.root), config: workspace.config, repository, skipped });
  }
  const base = await treeAt(repository.git, selection.ref);
  const files = filesInTree(base, selection.ref);
  const [config, attributes] = await Promise.all([configIn(files), attributeFiles(base)]);
  const skipped = (change: Change) => skippedIn(change, repository, attributes);
  return withAttributes(repository, attributes, (git) =>
    use({ files, config, repository: { ...repository, git }, skipped }),
  );
}

/** What the repository marks as not for review, by the attributes of the changed tree unless others are given. */
export async function skippedIn(
  { files, after }: Change,
  repository: Repository,
  attributes?: ReadonlyMap<string, string>,
): Promise<Skipped[]> {
  const paths = files.filter(({ opaque }) => opaque !== "unmerged").map(({ path }) => path);
  // Exam cases hold faults on purpose.
  const isCase = (path: string): boolean => path.startsWith(`${CASES_FOLDER}/`) && /\.ya?ml$/.test(path);
  const others = paths.filter((path) => !isCase(path));
  const cases = paths.filter(isCase).map((path) => ({ path, reason: "exam case" }));
  return [...(await markedByLinguist(repository, attributes ?? (await attributeFiles(after)), others)), ...cases];
}
