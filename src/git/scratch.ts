import { execFile } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { delimiter, join } from "node:path";
import { messageOf } from "../domain/errors.js";
import type { Repository } from "./repository.js";
import { GitError } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

// Each would write into the repository, run a hook for an index that is not the user's, or refuse a file.
const SETTINGS = ["core.splitIndex=false", "core.fsmonitor=false", "core.hooksPath=/dev/null", "core.safecrlf=false"];
const PATHSPEC_VARIABLES = /^GIT_\w+_PATHSPECS$/;

/** `reason` is what git said, such as `patch failed: a.js:1`. */
export class ScratchError extends GitError {
  constructor(
    command: string | undefined,
    readonly reason: string,
  ) {
    super(`git ${command} failed (${reason}); put that right, then try again.`);
  }
}

/**
 * An index and an object store in a temporary folder, for making trees without writing to the repository.
 * Every git call of this process can read those trees, and the folder goes when the process ends.
 */
export class Scratch {
  static readonly #opened = new Map<string, Scratch>();

  private constructor(
    readonly root: string,
    private readonly folder: string,
    private readonly realIndex: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** One for each repository, so that a process that reviews all day does not pile them up. */
  static async open(repository: Repository): Promise<Scratch> {
    const scratch = Scratch.#opened.get(repository.root) ?? (await Scratch.#create(repository));
    Scratch.#opened.set(repository.root, scratch);
    return scratch;
  }

  static async #create({ git, root }: Repository): Promise<Scratch> {
    const where = ["rev-parse", "--path-format=absolute", "--git-path", "index", "--git-path", "objects"];
    const [index = "", objects = ""] = await git.lines(where);
    const folder = temporaryFolder("scratch").path;
    mkdirSync(join(folder, "objects"));
    const env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !PATHSPEC_VARIABLES.test(name))),
      LC_ALL: "C",
      GIT_INDEX_FILE: join(folder, "index"),
      GIT_OBJECT_DIRECTORY: join(folder, "objects"),
      GIT_ALTERNATE_OBJECT_DIRECTORIES: alternatesWith(objects),
    };
    process.env.GIT_ALTERNATE_OBJECT_DIRECTORIES = alternatesWith(env.GIT_OBJECT_DIRECTORY);
    return new Scratch(root, folder, index, env);
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  /** Starts again from what is staged. */
  copyIndex(): void {
    rmSync(this.path("index"), { force: true });
    if (!existsSync(this.realIndex)) return;
    // Git trusts the size and time of a file only if it is older than the index, so the copy must not look newer.
    const written = Math.floor(statSync(this.realIndex).mtimeMs / 1000);
    copyFileSync(this.realIndex, this.path("index"));
    utimesSync(this.path("index"), written, written);
  }

  async writeTree(): Promise<string> {
    return (await this.run(["write-tree"])).trim();
  }

  run(args: string[], input: string | Uint8Array = ""): Promise<string> {
    const command = [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args];
    return new Promise((resolve, reject) => {
      const child = execFile(
        "git",
        command,
        { cwd: this.root, env: this.env, maxBuffer: Infinity },
        (error, out, err) => {
          if (!error) resolve(out);
          else reject(new ScratchError(args[0], /^(?:fatal|error): (.*)/m.exec(err)?.[1] ?? messageOf(error)));
        },
      );
      // Git can fail before it has read its input, and then its own message is the one to give.
      child.stdin?.on("error", () => {}).end(input);
    });
  }
}

/** In quotes, a path can hold the list's delimiter. */
function alternatesWith(objects: string): string {
  return [JSON.stringify(objects), process.env.GIT_ALTERNATE_OBJECT_DIRECTORIES].filter(Boolean).join(delimiter);
}
