import { total } from "../../exam/statistics.js";
import { type Commit, type Hunk, type PastFile, readCommits, readHunks } from "../../git/past.js";
import { type Git, GitError } from "../../git/run.js";
import { isSource, isTest, skipReasonByName } from "../../units/file-kinds.js";
import { batches, unique } from "../lists.js";
import { inParallel, type OnProgress } from "../progress.js";

export interface FileHunk extends Hunk {
  file: PastFile;
}

/** The most changed lines in a task's scope. */
export const MAX_TASK_LINES = 150;
/** Counting every file. A larger commit is an import or a sweep, and its patch is never read. */
export const MAX_COMMIT_LINES = 3000;
const COMMITS_PER_CALL = 200;
const MAX_UNREADABLE = 100;

// Nothing ships from these, so a fix there says little about the mistakes that matter.
const ASIDE =
  /(?:^|\/)(?:examples?|docs?|bench(?:marks?|es)?|fixtures?|testdata|testsuite|[\w-]+[-_]tests?)\/|\.d\.[cm]?ts$|\.config\.\w+$|^setup\.py$/;

export const daysBetween = (earlier: Commit, later: Commit): number =>
  (Date.parse(later.at) - Date.parse(earlier.at)) / 86_400_000;

export const sizeOf = (files: readonly PastFile[]): number => total(files, ({ changedLines }) => changedLines);

/** One repository's commits, read in batches and kept. */
export class History {
  readonly #commits = new Map<string, Commit>();
  readonly #hunks = new Map<string, Hunk[]>();

  /** Commits with a file that the clone lacks, as one made with a size filter does. */
  readonly unreadable: string[] = [];

  constructor(
    readonly git: Git,
    private readonly isIgnored: (path: string) => boolean,
    readonly onProgress: OnProgress,
  ) {}

  async commits(ids: readonly string[]): Promise<Commit[]> {
    const missing = unique(ids).flatMap((id) => (this.#commits.has(id) ? [] : { id }));
    await this.#inBatches("reading commits", missing, (batch) => this.#read(batch));
    return ids.flatMap((id) => this.#commits.get(id) ?? []);
  }

  /** Must come before `hunksOf` for these commits. */
  async readPatches(commits: readonly Commit[]): Promise<void> {
    const missing = unique(commits).filter(
      (commit) =>
        sizeOf(commit.files) <= MAX_COMMIT_LINES && this.codeOf(commit).some(({ blobs }) => !this.#hunks.has(blobs)),
    );
    await this.#inBatches("reading patches", missing, async (batch) => {
      const wanted = new Set(batch.flatMap((commit) => this.codeOf(commit).map(({ blobs }) => blobs)));
      for (const [blobs, hunks] of await readHunks(this.git, batch, wanted)) this.#hunks.set(blobs, hunks);
    });
  }

  /** The changed files that are the product's own source. */
  codeOf({ files }: Commit): PastFile[] {
    return files.filter(({ path, changedLines }) => changedLines > 0 && this.isProduct(path));
  }

  isProduct(path: string): boolean {
    return isSource(path) && !isTest(path) && !ASIDE.test(path) && !skipReasonByName(path) && !this.isIgnored(path);
  }

  hunksOf(commit: Commit): FileHunk[] {
    return this.codeOf(commit).flatMap((file) =>
      (this.#hunks.get(file.blobs) ?? []).map((hunk) => ({ ...hunk, file })),
    );
  }

  /** One bad commit fails a whole call, so it is found by halving. */
  async #read(batch: { id: string }[]): Promise<void> {
    try {
      for (const commit of await readCommits(this.git, batch)) this.#commits.set(commit.id, commit);
    } catch (error) {
      if (!(error instanceof GitError) || this.unreadable.length >= MAX_UNREADABLE) throw error;
      if (batch.length === 1) this.unreadable.push(...batch.map(({ id }) => id));
      else for (const half of batches(batch, Math.ceil(batch.length / 2))) await this.#read(half);
    }
  }

  async #inBatches<Item>(stage: string, items: readonly Item[], read: (batch: Item[]) => Promise<void>): Promise<void> {
    const inCommits: OnProgress = (step) =>
      this.onProgress({ ...step, done: step.done * COMMITS_PER_CALL, total: items.length });
    await inParallel(stage, batches(items, COMMITS_PER_CALL), inCommits, read);
  }
}

export const addsLine = ({ file, newLine, added }: FileHunk, path: string, line: number): boolean =>
  file.path === path && line >= newLine && line < newLine + added.length;
