import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { OutOfTimeError } from "../domain/errors.js";
import { modelsFolder } from "./folder.js";
import { readRecord, writeRecord } from "./records.js";

const CHUNK_BYTES = 1 << 22;
const NO_TIME = "The time budget ran out while a new model file was checked; run `review` once by hand.";

/** Completes the sentence "The model X ...". */
export type Fault = { fault: string };

/** The hash of a whole GGUF file, or what is wrong with it. The file is read only if it is new or has changed. */
export async function identify(
  home: string,
  path: string,
  signal?: AbortSignal,
  kind: "model" | "adapter" = "model",
): Promise<{ sha256: string } | Fault> {
  try {
    const stamp = await stampOf(path);
    if (!stamp) return { fault: "is not a file" };
    const known = await readRecord(memoPath(home, path), ["stamp", "sha256"]);
    if (known?.stamp === stamp) return known;

    const { ggufFault } = await import("./gguf-fault.js");
    const fault = await ggufFault(path, kind);
    if (fault) return { fault };
    const sha256 = await hashFile(path, signal);
    await remember(home, path, stamp, sha256);
    return { sha256 };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return { fault: code === "ENOENT" || code === "ENOTDIR" ? "is missing" : `cannot be read (${code})` };
  }
}

/** Spares the first review from hashing a file that was hashed as it was written. */
export async function rememberHash(home: string, path: string, sha256: string): Promise<void> {
  const stamp = await stampOf(path);
  if (stamp) await remember(home, path, stamp, sha256);
}

export function memoPath(home: string, path: string): string {
  return join(modelsFolder(home), ".hashes", `${createHash("sha256").update(path).digest("hex")}.json`);
}

async function remember(home: string, path: string, stamp: string, sha256: string): Promise<void> {
  // In a read-only home the file is hashed again next time.
  await writeRecord(memoPath(home, path), { path, stamp, sha256 }).catch(() => {});
}

async function stampOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true });
  return stats.isFile() ? `${stats.size}:${stats.mtimeNs}:${stats.ino}` : undefined;
}

export async function hashFile(path: string, signal?: AbortSignal): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
    // A short chunk is the last, and then the work is done.
    if (signal?.aborted && chunk.length === CHUNK_BYTES) throw new OutOfTimeError(NO_TIME);
    hash.update(chunk);
  }
  return hash.digest("hex");
}
