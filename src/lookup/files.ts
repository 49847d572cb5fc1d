import { posix } from "node:path";
import type { Tree } from "../domain/change.js";

/** One tree's files, each listed and read once. */
export class Files {
  readonly #texts = new Map<string, string | undefined>();
  #folders?: Promise<Map<string, string[]>>;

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

  /** The names of the files and folders in a folder; the root is ".". */
  async list(folder: string): Promise<string[]> {
    return (await this.folders()).get(folder) ?? [];
  }

  /** The paths of a folder's files with this ending. */
  async endingWith(folder: string, ending: string): Promise<string[]> {
    return (await this.list(folder)).filter((name) => name.endsWith(ending)).map((name) => posix.join(folder, name));
  }

  folders(): Promise<ReadonlyMap<string, string[]>> {
    this.#folders ??= this.tree.paths().then(indexFolders);
    return this.#folders;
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

function indexFolders(paths: ReadonlySet<string>): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  const add = (path: string): void => {
    const slash = path.lastIndexOf("/");
    const [folder, name] = [slash < 0 ? "." : path.slice(0, slash), path.slice(slash + 1)];
    if (folders.get(folder)?.push(name)) return;
    folders.set(folder, [name]);
    if (slash >= 0) add(folder);
  };
  for (const path of paths) add(path);
  return folders;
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
