// Each way of reviewing one staged commit. `scene` is { folder, model, units, env }.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { RUBRICS } from "../../dist/domain/claim.js";
import { BUILT_IN_RUBRICS } from "../../dist/prompts/rubrics.js";
import { benchFile, ENTRY, git, start, timed } from "./process.js";

const QUESTIONS = RUBRICS.map((rubric) => `${rubric}/question`);
const importing = (name) => ["--import", pathToFileURL(benchFile(name)).href];

export const STEERED = importing("steer.js");
export const REVIEWED = [0, 1, 3];

/** With `questions`, all four are asked whatever standing the model has, and they only advise. */
export function configure(folder, questions) {
  if (!questions) return rmSync(join(folder, ".reviewrc"), { force: true });
  const settings = { block: QUESTIONS, overrides: [{ paths: ["**"], advise: QUESTIONS }] };
  writeFileSync(join(folder, ".git/info/exclude"), ".reviewrc\n");
  writeFileSync(join(folder, ".reviewrc"), JSON.stringify(settings));
}

async function measured(args, options) {
  const command = [process.execPath, ...importing("peak-memory.js"), ...args];
  const { seconds, stdout, stderr } = await timed(command, options);
  const { stats, checks = [] } = JSON.parse(stdout);
  const peakKib = Math.max(...[...stderr.matchAll(/^peak-kib (\d+)$/gm)].map(([, kib]) => Number(kib)));
  const unmeasured = checks.filter(({ standing }) => standing === "unmeasured").length;
  return { ...stats, seconds, peakKib, unmeasured };
}

export const bare = (script, { model, units }) =>
  measured([benchFile(script), model], { input: JSON.stringify(units) });

/** `mode` is shipped, questions or finding. */
export async function ours(mode, { folder, env }, { keepCache = false } = {}) {
  configure(folder, mode !== "shipped");
  if (!keepCache) rmSync(join(folder, ".git/review"), { recursive: true, force: true });
  return measured([...(mode === "shipped" ? [] : STEERED), ENTRY, "--format", "json"], {
    cwd: folder,
    env: { ...env, BENCH_FINDING: mode === "finding" ? "1" : "" },
    statuses: REVIEWED,
  });
}

/** The installed hook's own command. Fails unless every answer came from the cache. */
export async function cachedHook({ folder, env }, hook, gitArguments = [], input = "") {
  const command = [process.execPath, ENTRY, "hook", hook, "--stop-code", "70", "--", ...gitArguments];
  const result = await timed(command, { cwd: folder, env, input, statuses: [0, 70] });
  const { report } = JSON.parse(readFileSync(join(folder, ".git/review/last.json"), "utf8"));
  if (report.status !== "failed" && report.stats.tokensRead === 0) return result;
  throw new Error(`The ${hook} hook was meant to be cached: ${result.stderr}${result.stdout}`);
}

/** From the start of the server, so that the peer pays for the model's load too. */
export async function peer(command, { folder, model }, capSeconds) {
  const started = performance.now();
  const rules = join(folder, ".git/bench-rules.md");
  writeFileSync(rules, BUILT_IN_RUBRICS.map(({ guidance }) => guidance).join("\n\n"));
  const server = start([process.execPath, benchFile("server.js"), model]);
  const [url] = await server.printed(/^http\S+(?=\n)/m);
  const options = { cwd: folder, env: { BENCH_URL: url, BENCH_RULES: rules }, capSeconds };
  const { capped, stdout, stderr } = await start(["sh", "-c", command], options).result;
  const seconds = (performance.now() - started) / 1000;
  server.stop("SIGTERM");
  const stats = JSON.parse((await server.result).stdout.trim().split("\n").at(-1));
  git(folder, "clean", "-fd");
  // A peer's exit code can mean findings, so it is judged by whether it used the model.
  if (stats.requests === stats.errors) throw new Error(`it got no answer from the model: ${stderr}${stdout}`);
  return { ...stats, seconds, capped };
}
