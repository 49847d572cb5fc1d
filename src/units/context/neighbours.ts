import { posix } from "node:path";
import type { Tree } from "../../domain/change.js";
import { knownAs } from "../../domain/listing.js";
import { splitLines } from "../../domain/text.js";
import type { ChangedFile } from "../../domain/unit.js";
import { areKin, languageOf, sharesFolderScope } from "../../syntax/languages.js";
import { isTest, skipReasonByName } from "../file-kinds.js";
import type { Entry } from "./entries.js";

const MAX_NEIGHBOURS = 12;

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
  const named = new Set(imports.flatMap(({ excerpt, words }) => [...words, ...(excerpt.match(/[\w-]+/g) ?? [])]));
  const imported = [...new Set([...named, ...receiversIn(file)])].flatMap((word) =>
    nearest(
      path,
      paths.named(word).filter((other) => knownAs(other) === word && isUsable(other)),
    ),
  );
  const folder = posix.dirname(path);
  const beside = sharesFolderScope(language) ? paths.in(folder, /[^/]$/).map((name) => posix.join(folder, name)) : [];
  return [...new Set([...imported, ...beside.filter(isUsable).sort()])].slice(0, MAX_NEIGHBOURS);
}

/** `store` in `store.load(...)`: an object that is passed in is often named after the file that defines it. */
function receiversIn({ diff, after }: ChangedFile): string[] {
  const lines = splitLines(after);
  return diff.added.flatMap((line) => lines[line - 1]?.match(/\b[A-Za-z_]\w*(?=\.\w+\()/g) ?? []);
}

function nearest(path: string, candidates: readonly string[]): string[] {
  const distances = candidates.map((other) => posix.relative(`/${posix.dirname(path)}`, `/${other}`).split("/").length);
  const closest = candidates.filter((_, index) => distances[index] === Math.min(...distances));
  return closest.length === 1 ? closest : [];
}
