import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const ENTRY = join(PROJECT, "bin", "review.js");

/** A folder in a sandbox, with git and the built program bound to it. */
export class Folder {
  constructor(sandbox, path) {
    this.sandbox = sandbox;
    this.path = path;
    mkdirSync(path, { recursive: true });
  }

  folder(name) {
    return new Folder(this.sandbox, this.at(name));
  }

  at(name) {
    return resolve(this.path, name);
  }

  write(files, mode) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.at(name)), { recursive: true });
      writeFileSync(this.at(name), content);
      if (mode) chmodSync(this.at(name), mode);
    }
    return this;
  }

  read(name) {
    return readFileSync(this.at(name), "utf8");
  }

  configure(settings = {}) {
    return this.write({ ".reviewrc": JSON.stringify({ block: ["correctness"], ...settings }) });
  }

  /** `units` holds the text of each unit that the model was asked about during the command. */
  run(command, args, { env = {}, bare = false, input = "" } = {}) {
    writeFileSync(this.sandbox.log, "");
    const options = { cwd: this.path, env: { ...(bare ? this.sandbox.env : process.env), ...env }, input };
    const { status, stdout, stderr, error } = spawnSync(command, args, {
      ...options,
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    if (error && error.code !== "EPIPE") throw error;
    const events = jsonLines(readFileSync(this.sandbox.log, "utf8"));
    return {
      status,
      stdout,
      stderr,
      output: stdout + stderr,
      units: events.flatMap(({ unit }) => unit ?? []),
      deadlinesMs: events.flatMap(({ deadlineMs }) => deadlineMs ?? []),
    };
  }

  /** Git as a user runs it: with hooks, and free to fail. */
  attempt(args, options) {
    return this.run("git", args, options);
  }

  commit(...args) {
    return this.attempt(["commit", "-m", "Change", ...args]);
  }

  push(...args) {
    return this.attempt(["push", ...args]);
  }

  /** Git for setting a scene: without hooks, and it must succeed. */
  git(...args) {
    const { status, stdout, output } = this.attempt(["-c", "core.hooksPath=/dev/null", ...args]);
    if (status !== 0) throw new Error(`git ${args.join(" ")}: ${output}`);
    return stdout.trim();
  }

  stage(files) {
    this.write(files).git("add", "--all");
    return this;
  }

  /** Commits without a review, and gives the id. */
  save(files, message = "Save") {
    this.stage(files).git("commit", "-m", message);
    return this.head();
  }

  head() {
    return this.git("rev-parse", "HEAD");
  }

  review(args = [], options = {}) {
    return this.run(process.execPath, [ENTRY, ...args], options);
  }

  /** The JSON report, beside the exit code and what the model read. */
  report(...args) {
    const { status, stdout, units } = this.review(["--format", "json", ...args]);
    return { ...JSON.parse(stdout), exitCode: status, units };
  }

  install(...flags) {
    const { status, output } = this.review(["install", ...flags]);
    if (status !== 0) throw new Error(output);
    return this;
  }

  /** Adds an empty bare repository as `origin`. */
  addRemote(...initFlags) {
    const remote = this.sandbox.folder("remote.git");
    remote.git("init", "--bare", ...initFlags);
    this.git("remote", "add", "origin", remote.path);
    return remote;
  }

  /** The mode, time and hash of every file, except git's objects and the cache of answers. */
  snapshot() {
    const files = readdirSync(this.path, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(this.path, join(entry.parentPath, entry.name)))
      .filter((name) => !/^\.git\/(?:objects|review)\//.test(name));
    const describe = (path) => {
      const { mode, mtimeMs } = statSync(path);
      return [mode, mtimeMs, createHash("sha256").update(readFileSync(path)).digest("hex")];
    };
    return Object.fromEntries(files.map((name) => [name, describe(this.at(name))]));
  }
}

export function jsonLines(text) {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
