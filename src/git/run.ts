import { type SimpleGit, simpleGit } from "simple-git";
import { ReviewError } from "../domain/errors.js";

// Git tells a hook where to look through these. Without them `commit -a` would seem to change nothing.
const INHERITED_VARIABLES = [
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

export class GitError extends ReviewError {}

/** Runs git in one folder. It stays where the hook started, as inherited variables can be relative. */
export class Git {
  constructor(readonly cwd: string) {}

  text(args: string[], options: GitOptions = {}): Promise<string> {
    return this.#run(args, options, (git) => git.raw(args));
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

  async #run<Output>(args: string[], options: GitOptions, call: (git: SimpleGit) => Promise<Output>): Promise<Output> {
    const { input = "", config = {}, allowExit = [] } = options;
    const git = simpleGit({
      baseDir: this.cwd,
      allowEnvironment: [...INHERITED_VARIABLES, ...SETTINGS_VARIABLES],
      unsafe: { allowUnsafeConfigPaths: true },
      allowConfig: Object.keys(config),
      config: Object.entries(config).map(([key, value]) => `${key}=${value}`),
      input: () => Buffer.from(input),
      // By default it stops reading 50 ms after git exits, which can cut the output on a busy machine.
      completion: { onExit: false },
      // By default a failure with nothing on stderr counts as success.
      errors: (_, { exitCode, stdErr }) =>
        exitCode === 0 || allowExit.includes(exitCode) ? undefined : Buffer.concat([...stdErr, Buffer.from("\n")]),
    });
    try {
      return await call(git);
    } catch (error) {
      throw new GitError(explain(args, error), { cause: error });
    }
  }
}

function explain(args: string[], error: unknown): string {
  const said = String((error as Error).message).trim();
  if (said.includes("spawn git ENOENT")) return "Git was not found; install it or put it on PATH.";
  const reason = /^(?:fatal|error): (.*)/m.exec(said)?.[1] ?? (said.split("\n")[0] || "it stopped without a message");
  return `git ${args[0]} failed (${reason}); check that \`git status\` works here, then try again.`;
}
