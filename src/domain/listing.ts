import { posix } from "node:path";

/** A question to a listing, as plain data. Patterns are the sources of regular expressions. */
export type Inquiry =
  | [kind: "all"]
  | [kind: "has", path: string]
  | [kind: "named", word: string]
  | [kind: "files" | "folders", pattern: string, flags: string]
  | [kind: "in", folder: string, pattern: string, flags: string];

/**
 * The paths of a tree's regular files. It keeps what it was asked, so the narrower the question, the more commits to
 * other files a saved pass outlasts.
 */
export class Listing implements Iterable<string> {
  readonly #paths: ReadonlySet<string>;
  readonly #answers = new Map<string, readonly string[]>();
  #byName?: Map<string, string[]>;
  #index?: Map<string, string[]>;

  constructor(paths: Iterable<string>) {
    this.#paths = new Set(paths);
  }

  [Symbol.iterator](): Iterator<string> {
    return this.answer(["all"]).values();
  }

  has(path: string): boolean {
    return this.answer(["has", path]).length > 0;
  }

  /** The files that go by this word, in any case and with any separators. */
  named(word: string): readonly string[] {
    return this.answer(["named", loosely(word)]);
  }

  files({ source, flags }: RegExp): readonly string[] {
    return this.answer(["files", source, flags]);
  }

  folders({ source, flags }: RegExp): readonly string[] {
    return this.answer(["folders", source, flags]);
  }

  /** The names in a folder that match. The root is ".", and the name of a folder ends in "/". */
  in(folder: string, { source, flags }: RegExp): readonly string[] {
    return this.answer(["in", folder, source, flags]);
  }

  inquiries(): Inquiry[] {
    return [...this.#answers.keys()].map((key) => JSON.parse(key));
  }

  answer(inquiry: Inquiry): readonly string[] {
    const key = JSON.stringify(inquiry);
    const answer = this.#answers.get(key) ?? this.#find(inquiry);
    this.#answers.set(key, answer);
    return answer;
  }

  #find(inquiry: Inquiry): string[] {
    if (inquiry[0] === "all") return [...this.#paths];
    if (inquiry[0] === "has") return this.#paths.has(inquiry[1]) ? [inquiry[1]] : [];
    if (inquiry[0] === "files") return matching(this.#paths, inquiry[1], inquiry[2]);
    if (inquiry[0] === "named") {
      this.#byName ??= indexNames(this.#paths);
      return this.#byName.get(inquiry[1]) ?? [];
    }
    this.#index ??= indexFolders(this.#paths);
    if (inquiry[0] === "in") return matching(this.#index.get(inquiry[1]) ?? [], inquiry[2], inquiry[3]);
    return matching(this.#index.keys(), inquiry[1], inquiry[2]);
  }
}

function matching(names: Iterable<string>, source: string, flags: string): string[] {
  const pattern = new RegExp(source, flags);
  return [...names].filter((name) => pattern.test(name));
}

// These stand for their folder.
const FOLDER_FILES = new Set(["index", "__init__", "mod"]);

/** The word by which other files know this one. */
export function knownAs(path: string): string {
  const { name, dir } = posix.parse(path);
  return FOLDER_FILES.has(name) ? posix.basename(dir) : name;
}

const loosely = (word: string): string => word.replace(/(?<!^)\..*|[^\p{L}\p{N}]/gu, "").toLowerCase();

function indexNames(paths: ReadonlySet<string>): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const path of paths) {
    const name = loosely(knownAs(path));
    names.get(name)?.push(path) ?? names.set(name, [path]);
  }
  return names;
}

function indexFolders(paths: ReadonlySet<string>): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  const add = (path: string, mark: string): void => {
    const slash = path.lastIndexOf("/");
    const [folder, name] = [slash < 0 ? "." : path.slice(0, slash), path.slice(slash + 1) + mark];
    if (folders.get(folder)?.push(name)) return;
    folders.set(folder, [name]);
    if (slash >= 0) add(folder, "/");
  };
  for (const path of paths) add(path, "");
  return folders;
}
