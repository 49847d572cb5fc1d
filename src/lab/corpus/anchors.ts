import { splitLines } from "../../domain/text.js";
import { textsNamed } from "../../git/afterwards.js";
import type { Repository } from "../../git/repository.js";
import { batches } from "../lists.js";
import type { ClaimRecord } from "./record.js";

const FILES_PER_READ = 200;

/** The ids of those records whose quote git cannot show at their line. */
export async function lostAnchors(
  records: readonly ClaimRecord[],
  clones: ReadonlyMap<string, Repository>,
): Promise<Set<string>> {
  const lost = new Set(records.map(({ id }) => id));
  for (const [repository, { git }] of clones) {
    const own = records.flatMap(({ id, anchor }) => (anchor?.repository === repository ? { id, ...anchor } : []));
    for (const batch of batches(own, FILES_PER_READ)) {
      const texts = await textsNamed(
        git,
        batch.map(({ object }) => object),
      );
      for (const { id, object, line, quote } of batch) {
        if (splitLines(texts.get(object) ?? "")[line - 1]?.includes(quote)) lost.delete(id);
      }
    }
  }
  return lost;
}
