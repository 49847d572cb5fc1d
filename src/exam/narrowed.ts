import type { Change } from "../domain/change.js";
import { hashOf } from "../domain/hash.js";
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
