import { posix } from "node:path";
import type { Tree } from "../domain/change.js";
import { asPattern } from "../domain/text.js";

/** One tree's files, each listed and read once. */
export class Files {
  readonly #texts = new Map<string, string | undefined>();

  static readonly #shared = new WeakMap<Tree, Files>();

  private constructor(readonly tree: Tree) {}

  static of(tree: Tree): Files {
    const files = Files.#shared.get(tree) ?? new Files(tree);
    Files.#shared.set(tree, files);
    return files;
  }

  async has(path: string): Promise<boolean> {
    return (await this.tree.paths()).has(path);
  }

  /** The names of a folder's files and folders that have this stem. */
  async withStem(folder: string, stem: string): Promise<string[]> {
    const names = (await this.tree.paths()).in(folder, new RegExp(`^${asPattern(stem)}(?:[./]|$)`));
    return names.map((name) => name.replace(/\/$/, "")).filter((name) => stemOf(name) === stem);
  }

  /** The paths of a folder's files with this ending. */
  async endingWith(folder: string, ending: string): Promise<string[]> {
    const names = (await this.tree.paths()).in(folder, new RegExp(`${asPattern(ending)}(?<!/)$`));
    return names.map((name) => posix.join(folder, name));
  }

  async foldersIn(folder: string): Promise<string[]> {
    return (await this.tree.paths()).in(folder, /\/$/).map((name) => posix.join(folder, name.slice(0, -1)));
  }

  /** Reads many at once, which spares a git call for each. */
  async preload(paths: readonly string[]): Promise<void> {
    const wanted = paths.filter((path) => !this.#texts.has(path));
    if (wanted.length === 0) return;
    const texts = await this.tree.read(wanted);
    for (const path of wanted) this.#texts.set(path, texts.get(path));
  }

  async text(path: string): Promise<string | undefined> {
    await this.preload([path]);
    return this.#texts.get(path);
  }
}

/** The folders around a file, nearest first. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** `a/b.test.ts` gives `b`. */
export function stemOf(path: string): string {
  return posix.basename(path).replace(/(?<!^)\..*/, "");
}
