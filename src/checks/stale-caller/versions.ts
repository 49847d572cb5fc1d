import { setImmediate } from "node:timers/promises";
import type { Change, FileDiff } from "../../domain/change.js";
import { Codebase } from "../../lookup/codebase.js";
import { ModuleCache } from "../../lookup/module-cache.js";

/** The code on both sides of a change. */
export class Versions {
  readonly before: Codebase;
  readonly after: Codebase;
  /** The changed files whose callers were not all looked at, because a limit on the work was reached. */
  readonly unchecked = new Set<string>();
  readonly #cache = new ModuleCache();
  readonly #byPath: Map<string, FileDiff>;
  readonly #byOldPath: Map<string, FileDiff>;

  constructor(
    readonly change: Change,
    private readonly signal: AbortSignal,
  ) {
    this.before = new Codebase(change.before, this.#cache);
    this.after = new Codebase(change.after, this.#cache);
    const having = (status: string): FileDiff[] => change.files.filter((diff) => diff.status !== status);
    this.#byPath = new Map(having("deleted").map((diff) => [diff.path, diff]));
    this.#byOldPath = new Map(having("added").map((diff) => [diff.oldPath, diff]));
  }

  diffTo(path: string): FileDiff | undefined {
    return this.#byPath.get(path);
  }

  diffFrom(oldPath: string): FileDiff | undefined {
    return this.#byOldPath.get(oldPath);
  }

  oldPathOf(path: string): string {
    return this.diffTo(path)?.oldPath ?? path;
  }

  /** Parsing never waits, so the timer behind the signal needs a turn. */
  async keepToTime(): Promise<void> {
    await setImmediate();
    this.signal.throwIfAborted();
  }

  get isOutOfParses(): boolean {
    return this.#cache.hasRefused;
  }

  dispose(): void {
    this.#cache.dispose();
  }
}

export function isGone(diff: FileDiff | undefined): boolean {
  return diff?.status === "deleted" || diff?.status === "renamed";
}
