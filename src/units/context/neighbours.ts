import { posix } from "node:path";
import type { Tree } from "../../domain/change.js";
import { splitLines } from "../../domain/text.js";
import type { ChangedFile } from "../../domain/unit.js";
import { areKin, languageOf, sharesFolderScope } from "../../syntax/languages.js";
import { isTest, skipReasonByName } from "../file-kinds.js";
import type { Entry } from "./entries.js";

const MAX_NEIGHBOURS = 12;
// These stand for their folder.
const FOLDER_FILES = new Set(["index", "__init__", "mod"]);

const byStem = new WeakMap<Tree, Map<string, string[]>>();

/**
 * The files whose definitions this one can probably use: those that its imports and calls name, then those of its own
 * folder where the language shares them. A name that fits several files counts only if one of them is the nearest.
 */
export async function neighboursOf(file: ChangedFile, imports: readonly Entry[], tree: Tree): Promise<string[]> {
  const { path } = file.diff;
  const language = languageOf(path);
  if (!language) return [];
  const isUsable = (other: string): boolean => {
    const theirs = languageOf(other);
    return other !== path && !!theirs && areKin(language, theirs) && !isTest(other) && !skipReasonByName(other);
  };
  const paths = await tree.paths();
  const stems = byStem.get(tree) ?? indexByStem(paths);
  byStem.set(tree, stems);
  const named = new Set(imports.flatMap(({ excerpt, words }) => [...words, ...(excerpt.match(/[\w-]+/g) ?? [])]));
  const imported = [...new Set([...named, ...receiversIn(file)])].flatMap((word) =>
    nearest(path, stems.get(word)?.filter(isUsable) ?? []),
  );
  const folder = posix.dirname(path);
  const beside = sharesFolderScope(language) ? [...paths].filter((other) => posix.dirname(other) === folder) : [];
  return [...new Set([...imported, ...beside.filter(isUsable).sort()])].slice(0, MAX_NEIGHBOURS);
}

/** `store` in `store.load(...)`: an object that is passed in is often named after the file that defines it. */
function receiversIn({ diff, after }: ChangedFile): string[] {
  const lines = splitLines(after);
  return diff.added.flatMap((line) => lines[line - 1]?.match(/\b[A-Za-z_]\w*(?=\.\w+\()/g) ?? []);
}

/** The word by which other files know this one. */
export function stemOf(path: string): string {
  const { name, dir } = posix.parse(path);
  return FOLDER_FILES.has(name) ? posix.basename(dir) : name;
}

function indexByStem(paths: Iterable<string>): Map<string, string[]> {
  const stems = new Map<string, string[]>();
  for (const path of paths) {
    const stem = stemOf(path);
    stems.get(stem)?.push(path) ?? stems.set(stem, [path]);
  }
  return stems;
}

function nearest(path: string, candidates: readonly string[]): string[] {
  const distances = candidates.map((other) => posix.relative(`/${posix.dirname(path)}`, `/${other}`).split("/").length);
  const closest = candidates.filter((_, index) => distances[index] === Math.min(...distances));
  return closest.length === 1 ? closest : [];
}
