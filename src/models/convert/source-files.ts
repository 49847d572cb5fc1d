import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { z } from "zod";
import { messageOf, ReviewError } from "../../domain/errors.js";
import { printable, truncate } from "../../domain/text.js";

/** The fault is in the source, so trying again with the same files is of no use. */
export class UnconvertibleError extends ReviewError {}

/** The source is sound, but converting it here would give a different model. */
export function unsupported(what: string): UnconvertibleError {
  return new UnconvertibleError(
    `Cannot convert ${printable(truncate(what, 300))}; get a GGUF file of this model and run \`review model use FILE\`.`,
  );
}

export function damaged(path: string, why: string): UnconvertibleError {
  return new UnconvertibleError(
    `${printable(basename(path))} ${printable(truncate(why, 300))}; get a whole copy of the model and import it again.`,
  );
}

export function parseJson<Schema extends z.ZodType>(path: string, text: string, schema: Schema): z.output<Schema> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw damaged(path, `is not valid JSON (${messageOf(error)})`);
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const [issue] = error.issues;
  throw damaged(path, `has no valid ${issue?.path.join(".") || "content"} (${issue?.message})`);
}

export function readOptional(path: string): Promise<string | undefined> {
  return readFile(path, "utf8").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return undefined;
    throw damaged(path, `cannot be read (${error.code})`);
  });
}
