import { readFileSync } from "node:fs";
import type { z } from "zod";
import { markedEncoding } from "../domain/encoding.js";
import { messageOf, ReviewError } from "../domain/errors.js";

export const LAB_HELP = "docs/lab.md";

export interface Row<Data> {
  /** `FILE:LINE` of its first character. */
  place: string;
  data: Data;
}

// A whole string, so that a brace inside one is passed over, or else one character that is not a separator.
const PIECE = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[^ \t\r,[\]]/g;

export function readText(file: string): string {
  try {
    const bytes = readFileSync(file);
    return new TextDecoder(markedEncoding(bytes)).decode(bytes);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ReviewError(
      `${file} ${code === "ENOENT" ? "does not exist" : `cannot be read (${code})`}; check the path.`,
    );
  }
}

/** The objects of JSON Lines, of an array, or of several pages of arrays. One bad row refuses the file. */
export function readRows<Schema extends z.ZodType>(file: string, schema: Schema): Row<z.infer<Schema>>[] {
  return [...objectsIn(readText(file), file)].map(({ place, data }) => ({
    place,
    data: parseRow(data, place, schema),
  }));
}

/** For a file of the user's. A failed export leaves an empty one, which must not pass for "nothing to import". */
export function importRows<Schema extends z.ZodType>(file: string | undefined, schema: Schema): Row<z.infer<Schema>>[] {
  if (file && !readText(file).trim()) throw badRow(file, "is empty");
  return file ? readRows(file, schema) : [];
}

export function parseRow<Schema extends z.ZodType>(text: string, place: string, schema: Schema): z.infer<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw badRow(place, `is not valid JSON (${messageOf(error).split("\n")[0]})`);
  }
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  throw badRow(place, `has a wrong ${issue?.path.length ? `"${issue.path.join(".")}"` : "form"} (${issue?.message})`);
}

export const badRow = (place: string, fault: string): ReviewError =>
  new ReviewError(`${place} ${fault}; ${LAB_HELP} gives the format.`);

/** `JSON.parse` gives no positions, so the text is first cut at its outermost braces. */
function* objectsIn(text: string, file: string): Generator<Row<string>> {
  let [line, depth, start, place] = [1, 0, 0, ""];
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    if (piece === "\n") line++;
    else if (depth === 0 && piece !== "{") throw badRow(`${file}:${line}`, "is not a JSON object");
    else if (piece === "{" && depth++ === 0) [start, place] = [index, `${file}:${line}`];
    else if (piece === "}" && --depth === 0) yield { place, data: text.slice(start, index + 1) };
  }
  if (depth > 0) throw badRow(place, "starts an object that never ends");
}
