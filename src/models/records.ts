import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";

const VERSION = 1;

/** The named text fields of a record. One that is missing, damaged or of another version reads as absent. */
export async function readRecord<Field extends string>(
  path: string,
  fields: readonly Field[],
): Promise<Record<Field, string> | undefined> {
  const record = await readFile(path, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  return record?.version === VERSION && fields.every((field) => typeof record[field] === "string") ? record : undefined;
}

export async function writeRecord(path: string, fields: Record<string, string>): Promise<void> {
  // Loaded here because a commit only reads records.
  const { default: writeFileAtomic } = await import("write-file-atomic");
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, `${JSON.stringify({ version: VERSION, ...fields }, null, 2)}\n`);
}
