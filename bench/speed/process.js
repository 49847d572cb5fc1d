// Running and timing whole processes.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { onExit } from "signal-exit";
import { packageFile } from "../../dist/domain/package-file.js";

export const ENTRY = packageFile("bin/review.js");
export const benchFile = (name) => packageFile(`bench/speed/${name}`);

const IDENTITY = ["-c", "user.name=Bench", "-c", "user.email=bench@example.invalid", "-c", "commit.gpgSign=false"];

export function git(cwd, ...args) {
  const options = { cwd, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" };
  return execFileSync("git", [...IDENTITY, "-c", "core.hooksPath=/dev/null", ...args], options).trimEnd();
}

/** In a process group of its own, so that `stop` also ends what it started. `result` has the wall-clock time. */
export function start([program, ...args], { cwd, env, input = "", capSeconds } = {}) {
  const started = performance.now();
  // Extra certificates make Node's start two or three times slower, which would flatter every ratio to `node -e 0`.
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
    detached: true,
  });
  const output = { stdout: "", stderr: "", capped: false };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  child.stdin.on("error", () => {}).end(input);

  const stop = (signal = "SIGKILL") => {
    try {
      process.kill(-child.pid, signal);
    } catch {}
  };
  const cap = () => {
    output.capped = true;
    stop();
  };
  const timer = capSeconds && setTimeout(cap, capSeconds * 1000);
  const forget = onExit(() => stop());
  const result = once(child, "close").then(([status]) => {
    clearTimeout(timer);
    forget();
    return { ...output, status, seconds: (performance.now() - started) / 1000 };
  });

  /** The first match of a pattern in its output. */
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      child.stdout.on("data", () => pattern.test(output.stdout) && resolve(pattern.exec(output.stdout)));
      result.then(({ stderr }) => reject(new Error(`${args.join(" ")} ended early: ${stderr}`)), reject);
    });
  return { result, stop, printed };
}

/** A run that fails is an error, never a fast time. */
export async function timed(command, { statuses = [0], ...options } = {}) {
  const result = await start(command, options).result;
  if (result.capped || statuses.includes(result.status)) return result;
  throw new Error(`${command.slice(1).join(" ")} exited with ${result.status}: ${result.stderr}${result.stdout}`);
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The medians of a command and of `node -e 0`, run in turn. A slow command runs once. */
export async function besideNode(run, rounds = 15) {
  const [own, node] = [[], []];
  let last;
  while (own.length < rounds && !(own[0] > 3)) {
    node.push((await timed([process.execPath, "-e", "0"])).seconds);
    last = await run();
    own.push(last.seconds);
  }
  return { seconds: median(own), nodeSeconds: median(node), capped: last.capped };
}
