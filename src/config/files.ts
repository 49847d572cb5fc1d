import { lstatSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, posix } from "node:path";
import type { Tree } from "../domain/change.js";

export const MAX_POLICY_BYTES = 1024 * 1024;

/** Where a review's settings, rubrics and lock are read from. Paths start at the root of the repository. */
export interface PolicyFiles {
  /** A path as a message should name it. */
  nameOf(path: string): string;
  list(folder: string): Promise<string[]>;
  /** Null for what is there but is no regular file within the size limit. What is missing is left out. */
  read(paths: readonly string[]): Promise<Map<string, string | null>>;
}

/** No link is followed, in any part of a path, since a clone's link can lead anywhere. */
export function filesOnDisk(root: string): PolicyFiles {
  const isDirect = (path: string): boolean =>
    realpathSync.native(join(root, path)) === join(realpathSync.native(root), path);
  const statsOf = (path: string) => {
    try {
      return lstatSync(join(root, path), { throwIfNoEntry: false });
    } catch (error) {
      if (["ENOTDIR", "ELOOP", "ENAMETOOLONG"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
      throw error;
    }
  };
  return {
    nameOf: (path) => path,
    list: async (folder) =>
      statsOf(folder)?.isDirectory() && isDirect(folder) ? readdirSync(join(root, folder)).sort() : [],
    async read(paths) {
      const texts = new Map<string, string | null>();
      for (const path of paths) {
        const stats = statsOf(path);
        if (!stats) continue;
        const isReadable = stats.isFile() && stats.size <= MAX_POLICY_BYTES && isDirect(path);
        texts.set(path, isReadable ? new TextDecoder().decode(readFileSync(join(root, path))) : null);
      }
      return texts;
    },
  };
}

export function filesInTree(tree: Tree, ref: string): PolicyFiles {
  return {
    nameOf: (path) => `${ref}:${path}`,
    list: async (folder) =>
      [...(await tree.paths())].filter((path) => posix.dirname(path) === folder).map((path) => posix.basename(path)),
    async read(paths) {
      const [present, texts] = await Promise.all([tree.paths(), tree.read(paths)]);
      return new Map(paths.filter((path) => present.has(path)).map((path) => [path, texts.get(path) ?? null]));
    },
  };
}

export const NOT_A_FILE = `is not a file of at most ${MAX_POLICY_BYTES / 2 ** 20} MiB, or is behind a link; replace or remove it.`;
