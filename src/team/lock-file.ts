import { NOT_A_FILE, type PolicyFiles } from "../config/files.js";
import { messageOf, ReviewError } from "../domain/errors.js";
import { LOCK_FILE } from "./layout.js";
import type { Lock } from "./lock-schema.js";

export async function readLock(files: PolicyFiles): Promise<Lock | undefined> {
  const text = (await files.read([LOCK_FILE])).get(LOCK_FILE);
  if (text === undefined) return undefined;
  const place = files.nameOf(LOCK_FILE);
  if (text === null) throw new ReviewError(`${place} ${NOT_A_FILE}`);
  let data: { version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw damaged(place, /^<{7}/m.test(text) ? "it has a merge conflict" : messageOf(error));
  }
  if (typeof data?.version === "number" && data.version > 1) {
    throw new ReviewError(`${place} is of format version ${data.version}; update review.`);
  }
  const { data: lock, error } = (await import("./lock-schema.js")).LOCK.safeParse(data);
  if (error) throw damaged(place, `${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}`);
  return lock;
}

function damaged(place: string, reason: string): ReviewError {
  return new ReviewError(`${place} cannot be read (${reason}); restore it, or write it again with \`review lock\`.`);
}
