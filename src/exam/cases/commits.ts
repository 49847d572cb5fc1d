import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import type { Change } from "../../domain/change.js";
import { ReviewError } from "../../domain/errors.js";
import { hashOf } from "../../domain/hash.js";
import { readChanges, type Selection } from "../../git/changes.js";
import { recentCommits } from "../../git/history.js";
import { limitToPaths } from "../../git/paths.js";
import { openRepository, type Repository } from "../../git/repository.js";
import { commitKey, DEFECT, type ExamCase } from "./case.js";

const objectId = z.string().regex(/^[0-9a-f]{7,64}$/, "expected a commit id");

export const COMMIT_CASE = z
  .object({
    id: z.string().regex(/^\S+$/, "an id has no spaces"),
    repo: z.string().regex(/^\w[\w.-]*\/\w[\w.-]*$/, "expected owner/name"),
    kind: z.enum(["introduced", "reverted-fix", "fix", "clean"]),
    base: objectId,
    head: objectId,
    paths: z.array(z.string()).default([]),
    defects: z.array(DEFECT).default([]),
  })
  .refine(({ kind, defects }) => (kind === "fix" || kind === "clean") === (defects.length === 0), {
    path: ["defects"],
    message: "a faulty commit has some, and a clean one none",
  });
export type CommitCase = z.infer<typeof COMMIT_CASE>;

/** `git diff base head -- paths`, in a clone under `clones`. */
export function labelledCommit({ id, repo, base, head, paths, defects }: CommitCase, clones: string): ExamCase {
  return {
    id,
    // A clean commit is counted once, even if `--history` meets it too.
    key: defects.length === 0 ? commitKey(head) : id,
    digest: hashOf(base, head, paths),
    source: repo,
    real: true,
    fitSide: false,
    defects,
    async open() {
      const repository = await openRepository(findClone(clones, repo));
      return limitToPaths(await changeOf(repository, { kind: "range", range: `${base}..${head}` }), paths, repository);
    },
  };
}

function findClone(clones: string, repo: string): string {
  const names = [repo, ...["+", "__", "_", "-"].map((joint) => repo.replace("/", joint)), basename(repo)];
  const folders = names.flatMap((name) => [name, `${name}.git`, join(name, "repo")]).map((name) => join(clones, name));
  const clone = folders.find((folder) => existsSync(join(folder, ".git")) || existsSync(join(folder, "HEAD")));
  if (clone) return clone;
  throw new ReviewError(`There is no clone of ${repo}; put one in ${join(clones, basename(repo))}.`);
}

/** A repository's last commits, each presumed clean. */
export async function historyCases(
  repository: Repository,
  limit: number,
  ignore: readonly string[],
): Promise<ExamCase[]> {
  const commits = await recentCommits(repository.git, limit);
  if (commits.length === 0) throw new ReviewError("This repository has no commits to replay; run it in one that has.");
  return commits.map((commit) => ({
    id: commitKey(commit.id),
    key: commitKey(commit.id),
    digest: hashOf(commit.id, ignore),
    source: basename(repository.root),
    real: true,
    fitSide: false,
    defects: [],
    commit,
    ignore,
    open: () => changeOf(repository, { kind: "commit", revision: commit.id }),
  }));
}

async function changeOf(repository: Repository, selection: Selection): Promise<Change> {
  const [change] = await readChanges(repository, selection);
  if (!change) throw new Error("A commit or a range is always one change.");
  return change;
}
