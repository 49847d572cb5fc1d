import { realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, vi } from "vitest";
import { convertModel } from "../../src/models/convert/convert.js";
import { tinyLlama, writeFiles } from "../models/tiny-llama.js";
import { Folder } from "./folder.js";
import { clean, FAULT } from "./samples.js";
import { scratchFolder } from "./scratch.js";

const INHERITED = /^(?:GIT_|REVIEW_|XDG_|FORCE_COLOR$|NODE_OPTIONS$)/;
const GIT_CONFIG = `[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main
[gc]\nauto = 0\n[maintenance]\nauto = false\n[protocol "file"]\nallow = always\n[core]\neditor = true\n`;

/** A folder with its own HOME, REVIEW_HOME and scripted model. The test's own process gets the same environment. */
export class Sandbox {
  constructor() {
    this.path = realpathSync(scratchFolder());
    this.modelFile = join(this.path, "scripted.gguf");
    this.log = join(this.path, "model.log");
    for (const name of Object.keys(process.env)) if (INHERITED.test(name)) vi.stubEnv(name, undefined);
    this.env = {
      HOME: join(this.path, "home"),
      REVIEW_HOME: join(this.path, "review-home"),
      REVIEW_MODEL: this.modelFile,
      MODEL_SCRIPT: join(this.path, "model.json"),
      NODE_OPTIONS: `--import ${new URL("swap-model.js", import.meta.url)}`,
      GIT_CONFIG_NOSYSTEM: "1",
      LC_ALL: "C",
    };
    for (const [name, value] of Object.entries(this.env)) vi.stubEnv(name, value);
    this.folder("home").write({ ".gitconfig": GIT_CONFIG });
    this.script();
  }

  /** What the model does from now on: `faults` as scripted-model.js has them, `mishap` as swap-model.js does. */
  script(settings = {}) {
    writeFileSync(this.env.MODEL_SCRIPT, JSON.stringify({ faults: [FAULT], log: this.log, ...settings }));
  }

  folder(name) {
    return new Folder(this, join(this.path, name));
  }

  /** A repository with no commit, in which correctness may block. */
  repository(name, ...initFlags) {
    const repo = this.folder(name);
    repo.git("init", ...initFlags);
    repo.write({ ".git/info/exclude": ".reviewrc\n" });
    return repo.configure();
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern
  sandbox: async ({}, use) => {
    const sandbox = new Sandbox();
    // The model is looked up for real, so it must be a whole GGUF file. It is never loaded.
    const weights = await writeFiles(join(sandbox.path, "weights"), tinyLlama());
    await convertModel(weights, "q8_0", sandbox.modelFile, () => {});
    await use(sandbox);
    vi.unstubAllEnvs();
  },
  /** One commit on main, and no hooks yet. */
  repo: ({ sandbox }, use) => {
    const repo = sandbox.repository("repo");
    repo.save({ "a.js": clean("a"), "b.js": clean("b") });
    return use(repo);
  },
  /** The remote of `repo`, which has main. Both hooks are installed in `repo`. */
  remote: ({ repo }, use) => {
    const remote = repo.addRemote();
    repo.git("push", "origin", "main");
    repo.install("--pre-push");
    return use(remote);
  },
});
