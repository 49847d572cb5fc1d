import type { Change, Tree } from "../domain/change.js";
import { hashOf } from "../domain/hash.js";
import { Listing } from "../domain/listing.js";
import type { Repository } from "../git/repository.js";
import { skippedIn } from "../team/source.js";
import type { ExamCase } from "./cases/case.js";

/** The case with only some of its files. `label` keeps its observations apart from those of the whole. */
export function narrowed(
  examCase: ExamCase,
  label: string,
  filterFor: (change: Change) => Promise<(path: string) => boolean>,
): ExamCase {
  return {
    ...examCase,
    digest: hashOf(examCase.digest, label),
    async open() {
      const change = await examCase.open();
      const keeps = await filterFor(change);
      return { ...change, files: change.files.filter(({ path }) => keeps(path)) };
    },
  };
}

/** The case in a repository that holds only the files that it changes. */
export function confinedToChange(examCase: ExamCase): ExamCase {
  return {
    ...examCase,
    digest: hashOf(examCase.digest, "confined"),
    async open() {
      const change = await examCase.open();
      const kept = new Set(change.files.flatMap(({ path, oldPath }) => [path, oldPath]));
      const only = (paths: Iterable<string>): string[] => [...paths].filter((path) => kept.has(path));
      const confine = async (tree: Tree): Promise<Tree> => {
        const present = new Listing(only(await tree.paths()));
        return {
          paths: async () => present,
          read: (paths) => tree.read(only(paths)),
          search: async (words) => only(await tree.search(words)),
        };
      };
      return { ...change, before: await confine(change.before), after: await confine(change.after) };
    },
  };
}

/** The commit without the files that its repository marks as generated or vendored. */
export function asTheHookSees(commit: ExamCase, repository: Repository): ExamCase {
  return narrowed(commit, "unmarked", async (change) => {
    const skipped = new Set((await skippedIn(change, repository)).map(({ path }) => path));
    return (path) => !skipped.has(path);
  });
}
