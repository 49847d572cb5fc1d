// The reviews that should cost next to nothing. Each starts from a staged commit whose answers are in the cache.
import { appendFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cachedHook, configure, ours, STEERED } from "./contenders.js";
import { besideNode, ENTRY, git, start, timed } from "./process.js";

const ROUNDS = 9;

/** Each round is the first of its kind: the saved passes are put back as they were. */
export function cached(scene, ...hook) {
  const [passes, kept] = [join(scene.folder, ".git/review/passes"), join(scene.folder, ".git/bench-passes")];
  const copy = (from, to) => {
    mkdirSync(from, { recursive: true });
    rmSync(to, { recursive: true, force: true });
    cpSync(from, to, { recursive: true });
  };
  copy(passes, kept);
  return besideNode(async () => {
    const result = await cachedHook(scene, ...hook);
    copy(kept, passes);
    return result;
  }, ROUNDS);
}

function push(scene) {
  const [head, base] = git(scene.folder, "rev-parse", "HEAD", "HEAD^").split("\n");
  return cached(scene, "pre-push", ["bench", "bench"], `refs/heads/bench ${head} refs/heads/bench ${base}\n`);
}

/** Leaves the commit staged as it was. */
export async function repeats(scene, { followers }) {
  const { folder } = scene;
  const [base, tree] = [git(folder, "rev-parse", "HEAD"), git(folder, "write-tree")];
  const retry = await cached(scene, "pre-commit");

  // Nothing counts as published but what the ref line says.
  git(folder, "config", "remote.bench.url", ".");
  git(folder, "update-ref", "refs/remotes/bench/bench", base);
  git(folder, "commit", "-m", "Change");
  const [amend, pushed] = [await cached(scene, "pre-commit"), await push(scene)];

  const changed = git(folder, "rev-parse", "HEAD");
  const pushAfterRebase = (advance) => {
    git(folder, "checkout", "-B", "upstream", base);
    advance();
    git(folder, "checkout", "-B", "bench", changed);
    git(folder, "rebase", "upstream");
    return push(scene);
  };
  const rebase = await pushAfterRebase(() => {
    const [document] = git(folder, "ls-files", "*.md", "*.rst").split("\n");
    for (const path of [document, "upstream.txt"]) appendFileSync(join(folder, path), "To rebase onto.\n");
    git(folder, "add", "--all");
    git(folder, "commit", "-m", "Upstream");
  });
  const follower = followers.find((id) => isApart(folder, id, changed));
  const realRebase = follower && (await pushAfterRebase(() => git(folder, "cherry-pick", follower)));

  git(folder, "reset", "--hard", base);
  git(folder, "read-tree", "--reset", "-u", tree);
  return { retry, amend, push: pushed, rebase, realRebase };
}

/** Whether a later commit's files were, just before it, as they are on both sides of `commit`. */
function isApart(folder, later, commit) {
  const paths = git(folder, "diff", "--name-only", "--no-renames", `${later}^`, later).split("\n");
  return [commit, `${commit}^`].every((side) => !git(folder, "diff", "--name-only", side, `${later}^`, "--", ...paths));
}

export async function afterWatch(scene) {
  const { folder, env } = scene;
  configure(folder, true);
  rmSync(join(folder, ".git/review"), { recursive: true, force: true });
  const watcher = start([process.execPath, ...STEERED, ENTRY, "watch", "--format", "json"], { cwd: folder, env });
  await watcher.printed(/\n/);
  const times = await cached(scene, "pre-commit");
  watcher.stop("SIGTERM");
  await watcher.result;
  return times;
}

function emptyRepository(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  git(folder, "init");
}

export async function startUp({ folder, env }) {
  emptyRepository(folder);
  const review = (...args) => besideNode(() => timed([process.execPath, ENTRY, ...args], { cwd: folder, env }));
  return {
    help: await review("--help"),
    nothing: await review(),
    hook: await besideNode(() => cachedHook({ folder, env }, "pre-commit")),
  };
}

/** Ten functions change, and one of them breaks its caller. Then that one is mended. */
export async function oneOfTen(scene) {
  const { folder } = scene;
  const save = (result, parameters = "") => {
    const define = (n) => `def scale_${n}(value${n === 3 ? parameters : ""}):\n    return ${result} + ${n}\n`;
    writeFileSync(join(folder, "scales.py"), Array.from({ length: 10 }, (_, n) => define(n)).join("\n\n"));
    git(folder, "add", "--all");
  };
  emptyRepository(folder);
  configure(folder, true);
  writeFileSync(join(folder, "main.py"), "from scales import scale_3\n\nprint(scale_3(1))\n");
  save("value");
  git(folder, "commit", "-m", "Base");
  save("2 * value", ", unit");
  const first = await ours("questions", scene);
  save("2 * value", ", unit=None");
  return { first, second: await ours("questions", scene, { keepCache: true }) };
}
