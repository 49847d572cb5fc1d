import type { Readable } from "node:stream";
import { type SimpleGit, simpleGit } from "simple-git";
import { OutOfTimeError, ReviewError } from "../domain/errors.js";
import { LONGEST_TIMER_MS, untilAborted } from "../domain/pace.js";

// Git tells a hook where to look through these. Without them `commit -a` would seem to change nothing.
export const INHERITED_VARIABLES = [
  "GIT_INDEX_FILE",
  "GIT_DIR",
  "GIT_WORK_TREE",
  "GIT_COMMON_DIR",
  "GIT_OBJECT_DIRECTORY",
  "GIT_ALTERNATE_OBJECT_DIRECTORIES",
];
// These say where the user's own settings are, such as `core.hooksPath` and `safe.directory`.
const SETTINGS_VARIABLES = ["GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM"];

export interface GitOptions {
  input?: string;
  config?: Record<string, string>;
  /** Exit codes besides 0 that are an answer rather than a failure. */
  allowExit?: readonly number[];
}

export interface Output {
  text: string;
  isCut: boolean;
}

// A call that is under way at the deadline gets this long, and those that then finish the report get as long again.
const GRACE_MS = 600;

export class GitError extends ReviewError {}

/** Runs git in one folder. It stays where the hook started, as inherited variables can be relative. */
export class Git {
  constructor(
    readonly cwd: string,
    private readonly flags: readonly string[] = [],
    private readonly budget = { endsAt: Infinity },
  ) {}

  /** A git that shares this one's deadline, and puts these flags before every command that gives text. */
  with(flags: readonly string[]): Git {
    return new Git(this.cwd, [...this.flags, ...flags], this.budget);
  }

  /** Calls that run on past this time are stopped, and reject with `OutOfTimeError`. */
  stopAfter(ms: number): void {
    this.budget.endsAt = performance.now() + Math.max(0, ms);
  }

  /** Stops git once it has printed about this much. */
  async upTo(maxBytes: number, args: string[], options: GitOptions = {}): Promise<Output> {
    const text = await this.#run(args, options, (git) => git.raw([...this.flags, ...args]), maxBytes);
    // Decoding never makes it shorter. It can make it longer, and a whole output then passes for a cut one.
    return { text, isCut: Buffer.byteLength(text) > maxBytes };
  }

  text(args: string[], options: GitOptions = {}): Promise<string> {
    return this.#run(args, options, (git) => git.raw([...this.flags, ...args]));
  }

  async lines(args: string[], options: GitOptions = {}): Promise<string[]> {
    return (await this.text(args, options)).split("\n").filter(Boolean);
  }

  /** The output of a command that was given `-z`. */
  async records(args: string[], options: GitOptions = {}): Promise<string[]> {
    return (await this.text(args, options)).split("\0").filter(Boolean);
  }

  catFile(args: string[], input: string): Promise<Buffer> {
    return this.#run(["cat-file"], { input }, (git) => git.binaryCatFile(args));
  }

  async #run<Result>(
    args: string[],
    options: GitOptions,
    call: (git: SimpleGit) => Promise<Result>,
    maxBytes = Infinity,
  ): Promise<Result> {
    const { input = "", config = {}, allowExit = [] } = options;
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), this.#timeLeft());
    let bytes = 0;
    const git = simpleGit({
      baseDir: this.cwd,
      abort: late.signal,
      allowEnvironment: [...INHERITED_VARIABLES, ...SETTINGS_VARIABLES],
      unsafe: { allowUnsafeConfigPaths: true },
      allowConfig: Object.keys(config),
      config: Object.entries(config).map(([key, value]) => `${key}=${value}`),
      input: () => Buffer.from(input),
      // By default it stops reading 50 ms after git exits, which can cut the output on a busy machine.
      completion: { onExit: false },
      // By default a failure with nothing on stderr counts as success.
      errors: (_, { exitCode, stdErr }) =>
        exitCode === 0 || allowExit.includes(exitCode) || bytes > maxBytes
          ? undefined
          : Buffer.concat([...stdErr, Buffer.from("\n")]),
    }).outputHandler((_, stdout, stderr) => {
      // Git ends when its output is closed, and no program that it started can then keep us waiting.
      const close = (): void => {
        for (const stream of [stdout, stderr]) (stream as Readable).destroy();
      };
      late.signal.addEventListener("abort", close);
      stdout.on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > maxBytes) close();
      });
      // simple-git waits 50 ms more for a command that has printed nothing, even once its output has ended.
      stdout.once("end", () => stdout.emit("data", Buffer.alloc(0)));
    });
    try {
      return await untilAborted(call(git), late.signal);
    } catch (error) {
      if (!late.signal.aborted) throw new GitError(explain(args, error), { cause: error });
      throw new OutOfTimeError(`git ${args[0]} did not finish within the time budget; by hand, \`review\` has none.`);
    } finally {
      clearTimeout(timer);
    }
  }

  #timeLeft(): number {
    const left = this.budget.endsAt - performance.now();
    return Math.min(Math.max(0, left + (left > 0 ? GRACE_MS : 2 * GRACE_MS)), LONGEST_TIMER_MS);
  }
}

function explain(args: string[], error: unknown): string {
  const said = String((error as Error).message).trim();
  if (said.includes("spawn git ENOENT")) return "Git was not found; install it or put it on PATH.";
  const reason = /^(?:fatal|error): (.*)/m.exec(said)?.[1] ?? (said.split("\n")[0] || "it stopped without a message");
  return `git ${args[0]} failed (${reason}); check that \`git status\` works here, then try again.`;
}
