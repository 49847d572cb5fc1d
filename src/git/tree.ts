import { MAX_FILE_BYTES, type Tree } from "../domain/change.js";
import { hashOf } from "../domain/hash.js";
import { type Inquiry, Listing } from "../domain/listing.js";
import { blobSizes, readBlobs } from "./blobs.js";
import type { Git } from "./run.js";

export const INDEX = Symbol("the index");
export type Version = string | typeof INDEX;

// `100644 blob ID\tpath` from ls-tree, `100644 ID 0\tpath` from ls-files.
const REGULAR_FILE = /^100\d{3} (?:blob )?([0-9a-f]+)(?: 0)?\t(.*)$/s;

// Reading these would take longer than all the code does.
const MEDIA = "png jpg jpeg gif webp psd pdf zip gz jar mp3 mp4 mov wav woff woff2 ttf wasm so dll exe class pyc".split(
  " ",
);
const SEARCHED = [":/", ...MEDIA.map((ending) => `:(top,exclude,icase)*.${ending}`)];

/** All that has been asked of a tree. */
export interface Footprint {
  inquiries: Inquiry[];
  read: string[];
  searches: (readonly string[])[];
}

/** Reads by blob id, never by path: git gives names such as `1:x` and `[id].ts` a meaning of their own. */
export class GitTree implements Tree {
  #listing?: Promise<Map<string, string>>;
  #paths?: Promise<Listing>;
  readonly #read = new Set<string>();
  readonly #searches = new Map<string, { words: readonly string[]; holders: Promise<string[]> }>();

  /** `known` holds the blob ids of changed files within the size limit, which spares listing the tree. */
  constructor(
    private readonly git: Git,
    readonly version: Version,
    readonly known: ReadonlyMap<string, string>,
  ) {}

  paths(): Promise<Listing> {
    this.#paths ??= this.#list().then((listing) => new Listing(listing.keys()));
    return this.#paths;
  }

  /** The same for the index and for a commit that holds the same files. */
  async contentId(): Promise<string> {
    return hashOf([...(await this.#list())]);
  }

  /** Searches run on the live index, so a `git add` since the listing may have changed their answers. */
  async hasMoved(): Promise<boolean> {
    if (this.version !== INDEX || this.#searches.size === 0) return false;
    return (await this.contentId()) !== (await new GitTree(this.git, INDEX, this.known).contentId());
  }

  async footprint(): Promise<Footprint> {
    const searches = [...this.#searches.values()].map(({ words }) => words);
    return { inquiries: (await this.#paths)?.inquiries() ?? [], read: [...this.#read], searches };
  }

  /** The same for two trees that answer all of this alike. */
  async answersId({ inquiries, read, searches }: Footprint): Promise<string> {
    const listing = inquiries.length > 0 || read.some((path) => !this.known.has(path)) ? this.#list() : undefined;
    const [ids, ...answers]: [Map<string, string> | undefined, ...unknown[]] = await Promise.all([
      listing,
      ...searches.map((words) => this.search(words)),
    ]);
    for (const inquiry of inquiries) answers.push((await this.paths()).answer(inquiry));
    for (const path of read) answers.push(this.known.get(path) ?? ids?.get(path) ?? null);
    return hashOf(answers);
  }

  async read(paths: readonly string[]): Promise<Map<string, string>> {
    const texts = await this.readForGit(paths);
    return texts.size === 0 ? texts : (await import("../secrets/redact.js")).redactAll(texts);
  }

  /** With nothing redacted, so it is not for showing or storing. */
  async readForGit(paths: readonly string[]): Promise<Map<string, string>> {
    for (const path of paths) this.#read.add(path);
    const others = await this.#findBlobs(paths.filter((path) => !this.known.has(path)));
    const blobs = [...pick(this.known, paths), ...others];
    const texts = await readBlobs(
      this.git,
      blobs.map(([, id]) => id),
    );
    return new Map(blobs.map(([path], index) => [path, texts[index] ?? ""]));
  }

  async search(words: readonly string[]): Promise<string[]> {
    if (words.length === 0) return [];
    const key = words.join("\n");
    const search = this.#searches.get(key) ?? { words: [...words], holders: this.#grep(words) };
    this.#searches.set(key, search);
    return [...(await search.holders)];
  }

  async #grep(words: readonly string[]): Promise<string[]> {
    const { version } = this;
    // With -I, attributes outside the tree would decide which files are searched.
    const flags = ["-l", "-z", "-a", "-w", "-F", "--full-name", "--no-color", "--no-recurse-submodules", "-f", "-"];
    const where = version === INDEX ? "--cached" : version;
    const input = `${words.join("\n")}\n`;
    const matches = await this.git.records(["grep", ...flags, where, "--", ...SEARCHED], { input, allowExit: [1] });
    return version === INDEX ? matches : matches.map((match) => match.slice(version.length + 1));
  }

  async #findBlobs(paths: readonly string[]): Promise<[string, string][]> {
    if (paths.length === 0) return [];
    const blobs = pick(await this.#list(), paths);
    const sizes = await blobSizes(
      this.git,
      blobs.map(([, id]) => id),
    );
    return blobs.filter((_, index) => (sizes[index] ?? 0) <= MAX_FILE_BYTES);
  }

  #list(): Promise<Map<string, string>> {
    const args =
      this.version === INDEX
        ? ["ls-files", "--stage", "-z", "--full-name", "--", ":/"]
        : ["ls-tree", "-r", "-z", "--full-tree", this.version];
    this.#listing ??= this.git.records(args).then((records) => {
      const listing = new Map<string, string>();
      for (const record of records) {
        const [, id, path] = REGULAR_FILE.exec(record) ?? [];
        if (id && path) listing.set(path, id);
      }
      return listing;
    });
    return this.#listing;
  }
}

function pick(ids: ReadonlyMap<string, string>, paths: readonly string[]): [string, string][] {
  return paths.flatMap((path): [string, string][] => {
    const id = ids.get(path);
    return id ? [[path, id]] : [];
  });
}
