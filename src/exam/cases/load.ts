import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { parse as parseYaml } from "yaml";
import type { z } from "zod";
import { messageOf, ReviewError } from "../../domain/errors.js";
import { packageFile } from "../../domain/package-file.js";
import { splitLines } from "../../domain/text.js";
import { BUILT_IN, type ExamCase } from "./case.js";
import { COMMIT_CASE, labelledCommit } from "./commits.js";
import { WRITTEN_CASE, writtenCases } from "./written.js";

/** One case as it was saved, and where, for error messages. */
interface Saved {
  place: string;
  data: Record<string, unknown>;
}

const YAML_FILE = /\.ya?ml$/i;

export function builtInCases(): ExamCase[] {
  return loadCases(packageFile("exam/cases"), undefined, BUILT_IN);
}

/** From a JSON Lines file, a YAML file or a folder of YAML files. Real commits need the folder of `clones`. */
export function loadCases(path: string, clones?: string, source = basename(path)): ExamCase[] {
  if (!existsSync(path)) throw new ReviewError(`${path} does not exist; give --cases a file or a folder of cases.`);
  const files = statSync(path).isDirectory() ? yamlFilesIn(path) : [path];
  const saved = files.flatMap((file) => (YAML_FILE.test(file) ? [readYaml(file)] : readJsonLines(file)));
  if (saved.length === 0) throw new ReviewError(`${path} holds no cases; docs/exam.md shows how to write one.`);
  const ids = new Set<unknown>();
  for (const { place, data } of saved) {
    if (ids.has(data.id)) throw new ReviewError(`${place} repeats the id ${data.id}; give each case its own.`);
    if (data.id !== undefined) ids.add(data.id);
  }
  const written = saved.filter(({ data }) => !("repo" in data)).map((item) => validate(WRITTEN_CASE, item));
  const commits = saved.filter(({ data }) => "repo" in data).map((item) => validate(COMMIT_CASE, item));
  if (commits.length > 0 && !(clones && existsSync(clones))) {
    throw new ReviewError(`${path} names real commits; give --repos the folder that holds the clones.`);
  }
  return [...writtenCases(written, source), ...commits.map((commit) => labelledCommit(commit, clones ?? ""))];
}

function yamlFilesIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => YAML_FILE.test(name) && !name.startsWith("."));
  return names.sort().map((name) => join(folder, name));
}

const textOf = (file: string): string => new TextDecoder().decode(readFileSync(file));

function readYaml(file: string): Saved {
  const { place, data } = parsed(file, () => parseYaml(textOf(file)));
  return { place, data: { id: parse(file).name, ...data } };
}

function readJsonLines(file: string): Saved[] {
  return splitLines(textOf(file)).flatMap((line, index) =>
    line.trim() ? [parsed(`${file}:${index + 1}`, () => JSON.parse(line))] : [],
  );
}

function parsed(place: string, read: () => unknown): Saved {
  try {
    const data = read();
    if (typeof data !== "object" || data === null || Array.isArray(data)) throw new Error("it is not one object");
    return { place, data: data as Saved["data"] };
  } catch (error) {
    throw new ReviewError(
      `${place} is not a case (${messageOf(error).split("\n")[0]}); see docs/exam.md for the format.`,
    );
  }
}

function validate<Schema extends z.ZodType>(schema: Schema, { place, data }: Saved): z.infer<Schema> {
  const { data: valid, error } = schema.safeParse(data);
  if (!error) return valid;
  const [issue] = error.issues;
  throw new ReviewError(
    `${place} has a wrong "${issue?.path.join(".")}" (${issue?.message}); see docs/exam.md for the format.`,
  );
}
