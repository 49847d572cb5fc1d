import { appendFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { messageOf, ReviewError } from "../domain/errors.js";
import { parseRow, type Row, readRows, readText } from "./rows.js";

export const FORMAT_VERSION = 1;
const MARKER = "lab.json";

/** Safe as a file name on every system. */
export const NAME = z.string().regex(/^\w[\w.-]{0,63}$/, "expected letters, digits, dots and dashes");

export function checkName(name: string, what: string): string {
  if (NAME.safeParse(name).success) return name;
  throw new ReviewError(`"${name}" cannot name ${what}; use up to 64 letters, digits, dots and dashes.`);
}

export const toJsonLines = (rows: readonly unknown[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** The user's lab folder. Every file is replaced whole or not at all. */
export class Lab {
  private constructor(readonly root: string) {}

  static open(folder: string): Lab {
    const lab = new Lab(resolve(folder));
    if (!lab.has(MARKER)) throw new ReviewError(`There is no lab in ${lab.root}; run \`review lab compile\` first.`);
    const { version } = lab.read(MARKER, z.object({ version: z.int() }));
    if (version === FORMAT_VERSION) return lab;
    throw new ReviewError(
      `${lab.root} is in format version ${version}, and this review reads ${FORMAT_VERSION}; upgrade review.`,
    );
  }

  static openOrCreate(folder: string): Lab {
    const lab = new Lab(resolve(folder));
    if (!lab.has(MARKER)) {
      if (lab.list(".").some((name) => !name.startsWith(".") && !name.startsWith(MARKER))) {
        throw new ReviewError(`${lab.root} holds other files; give --lab a new or empty folder.`);
      }
      lab.write(MARKER, { version: FORMAT_VERSION });
    }
    return Lab.open(folder);
  }

  path(name: string): string {
    return join(this.root, name);
  }

  has(name: string): boolean {
    return existsSync(this.path(name));
  }

  list(folder: string): string[] {
    return this.has(folder) ? usingDisk(this.path(folder), (path) => readdirSync(path).sort()) : [];
  }

  read<Schema extends z.ZodType>(name: string, schema: Schema): z.infer<Schema> {
    return parseRow(readText(this.path(name)), this.path(name), schema);
  }

  /** None if the file is missing. */
  rows<Schema extends z.ZodType>(name: string, schema: Schema): z.infer<Schema>[] {
    return this.has(name) ? readRows(this.path(name), schema).map(({ data }) => data) : [];
  }

  write(name: string, value: unknown): void {
    writeWhole(this.path(name), `${JSON.stringify(value, null, 2)}\n`);
  }

  writeRows(name: string, rows: readonly unknown[]): void {
    writeWhole(this.path(name), toJsonLines(rows));
  }

  append(name: string, row: unknown): void {
    usingDisk(this.path(name), (path) => appendFileSync(path, toJsonLines([row])));
  }

  /** Adds rows to those imported before, and gives them all. A row with a known key replaces the earlier one. */
  keep<Schema extends z.ZodType>(
    name: string,
    schema: Schema,
    fresh: readonly Row<z.infer<Schema>>[],
    keyOf: (data: z.infer<Schema>) => unknown,
  ): Row<z.infer<Schema>>[] {
    const file = `imports/${name}.jsonl`;
    const kept = this.rows(file, z.object({ place: z.string(), data: schema })) as Row<z.infer<Schema>>[];
    const all = [...new Map([...kept, ...fresh].map((row) => [keyOf(row.data), row])).values()];
    if (fresh.length > 0) this.writeRows(file, all);
    return all;
  }
}

export function writeWhole(file: string, text: string): void {
  usingDisk(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileAtomic.sync(file, text);
  });
}

export function usingDisk<Result>(path: string, use: (path: string) => Result): Result {
  try {
    return use(path);
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code ?? messageOf(error);
    throw new ReviewError(`${path} could not be used (${cause}); put that right, then run the command again.`);
  }
}
