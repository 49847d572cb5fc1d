import stripJsonComments from "strip-json-comments";
import type { ZodType } from "zod";
import type { Files } from "./files.js";

/** Nothing if the file is absent, broken or of another shape: a repository's settings are not ours to report on. */
export async function readJson<Shape>(files: Files, path: string, schema: ZodType<Shape>): Promise<Shape | undefined> {
  const text = (await files.has(path)) ? await files.text(path) : undefined;
  if (text === undefined) return undefined;
  try {
    return schema.safeParse(JSON.parse(stripJsonComments(text, { trailingCommas: true }))).data;
  } catch {
    return undefined;
  }
}
