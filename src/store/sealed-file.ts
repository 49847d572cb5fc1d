import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { hashOf } from "../domain/hash.js";

/** A value that `writeSealed` stored. Undefined if the file is missing or damaged in any way. */
export async function readSealed<Value>(path: string): Promise<Value | undefined> {
  try {
    const { seal, value } = JSON.parse(await readFile(path, "utf8"));
    return seal === hashOf(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** For data that can be worked out again, so a full or read-only disk is no failure. */
export async function writeSealed(path: string, value: unknown): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, JSON.stringify({ seal: hashOf(value), value }), { fsync: false });
  } catch {}
}
