// Times whole processes against the floor, the plain panel and any peers. docs/performance.md has the method.
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, cpus, platform, totalmem } from "node:os";
import { join, resolve } from "node:path";
import yargs from "yargs";
import { hashOf } from "../dist/domain/hash.js";
import { packageFile } from "../dist/domain/package-file.js";
import { LocalModel } from "../dist/engine/local-model.js";
import { locateModel } from "../dist/models/locate.js";
import { PREFIX } from "../dist/prompts/rubrics.js";
import { reviewHome } from "../dist/store/home.js";
import { timeCommands } from "./speed/commands.js";
import { chooseCommits, stage, unitTexts } from "./speed/commits.js";
import { bare, ours, peer } from "./speed/contenders.js";
import { afterWatch, cached, oneOfTen, repeats, startUp } from "./speed/repeats.js";
import { Results } from "./speed/results.js";
import { nameOf, report } from "./speed/table.js";

const number = (value, describe) => ({ type: "number", requiresArg: true, default: value, describe });
const options = yargs(process.argv.slice(2))
  .scriptName("npm run bench --")
  .options({
    clones: { type: "string", demandOption: true, describe: "A folder with clones of exam/repositories.json" },
    model: { type: "string", default: "smollm2-1.7b", describe: "An installed model, or a GGUF path" },
    small: number(2, "Commits of about 10 lines"),
    usual: number(2, "Commits of about 60 lines"),
    large: number(1, "Commits of about 600 lines"),
    peer: { type: "string", array: true, default: [], describe: "NAME=COMMAND; repeat for more" },
    "peer-cap": number(3.5, "Stop a peer after this many times our own run with four questions"),
    full: { type: "boolean", describe: "Run every contender on every commit" },
    quick: { type: "boolean", conflicts: "full", describe: "Only time review as shipped, and repeated" },
    commands: { type: "boolean", describe: "Instead, time every other command" },
    minutes: number(25, "Start nothing new after this long"),
    out: { type: "string", default: "bench/results", describe: "Where results and scratch files go" },
    fresh: { type: "boolean", describe: "Forget earlier results" },
  })
  .check((given) => {
    const bad = ["small", "usual", "large", "peer-cap", "minutes"].find((name) => !(given[name] >= 0));
    if (bad) throw new Error(`--${bad} takes a number.`);
    if (given.peer.some((text) => !/^[^=]+=./s.test(text))) throw new Error("--peer takes NAME=COMMAND.");
    return true;
  })
  .version(false)
  .strict()
  .parseSync();

// However quick we are, a peer gets this long.
const LEAST_CAP_SECONDS = 30;

const [clones, out] = [resolve(options.clones), resolve(options.out)];
const [folder, home] = [join(out, "repository"), join(out, options.commands ? "commands-home" : "home")];
const peers = new Map(options.peer.map((text) => text.split(/=(.*)/s)));

/** The source and what it reads, so that a change to the documents does not discard the figures. */
function buildId() {
  const files = ["src", "rubrics", "exam/scorecards"].flatMap((name) =>
    readdirSync(packageFile(name), { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()),
  );
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return hashOf(paths.map((path) => readFileSync(path, "utf8")));
}

/** The contenders take turns on each commit, so that a slow spell of the machine falls on all of them. */
async function timeCommit(results, commit, base, isFirst) {
  const named = (step) => `${nameOf(commit)}: ${step}`;
  let scene;
  const measure = (step, run) =>
    results.measure(named(step), async () => {
      scene ??= { ...base, units: await unitTexts(stage(commit, clones, folder)) };
      return run();
    });

  // A cached step needs the answers of the one before it, and in a resumed run those have gone.
  let inCache;
  const fill = (mode) => {
    inCache = mode;
    return ours(mode, scene);
  };
  const after = (mode, run) => async () => {
    if (inCache !== mode) await fill(mode);
    return run();
  };

  if (!options.quick) {
    await measure("floor", () => bare("floor.js", scene));
    await measure("questions", () => fill("questions"));
    await measure(
      "retry with questions",
      after("questions", () => cached(scene, "pre-commit")),
    );
  }
  await measure("shipped", () => fill("shipped"));
  await measure(
    "repeats",
    after("shipped", () => repeats(scene, commit)),
  );
  if (options.quick) return;
  if (isFirst) await measure("after watch", () => afterWatch(scene));
  const [isShort, isFirstOfSize] = [options.full || commit.size !== "large", options.full || commit.rank === 0];
  if (isShort) await measure("finding", () => fill("finding"));
  if (isShort && isFirstOfSize) await measure("panel", () => bare("panel.js", scene));
  for (const [name, command] of isShort && isFirstOfSize ? peers : []) {
    const cap = Math.max(LEAST_CAP_SECONDS, options.peerCap * (results.get(named("questions"))?.seconds ?? 0));
    await measure(`peer ${name}`, () => peer(command, scene, cap));
  }
}

/** As `review setup` leaves it: the model's hash is known, and the state of the instructions is saved. */
async function prepareHome(path) {
  const model = new LocalModel(await locateModel(home, path), home);
  await model.prepare(PREFIX);
  await model.close();
}

async function main() {
  const { name, path: model, sha256 } = await locateModel(reviewHome(), options.model);
  const { small, usual, large } = options.commands ? { small: 1, usual: 0, large: 1 } : options;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, ${platform()}, Node ${process.version}`;
  const file = join(out, options.commands ? "commands.json" : "speed.json");
  mkdirSync(out, { recursive: true });
  if (options.fresh) for (const old of [file, home]) rmSync(old, { recursive: true, force: true });
  const results = new Results(file, { build: buildId(), sha256, machine }, options.minutes);

  const set = `commits ${small},${usual},${large}`;
  await results.measure(set, () => chooseCommits(clones, { small, usual, large }, folder));
  const commits = results.get(set);
  if (!commits) throw new Error("No commits were chosen.");
  if (options.minutes > 0) await prepareHome(model);
  const base = { folder, model, env: { REVIEW_HOME: home, REVIEW_MODEL: model, REVIEW_SKIP: "" } };
  let tables;
  if (options.commands) {
    tables = await timeCommands(results, commits, (commit) => stage(commit, clones, folder), base);
  } else {
    await results.measure("start-up", () => startUp(base));
    if (!options.quick) await results.measure("one of ten", () => oneOfTen(base));
    for (const commit of commits) await timeCommit(results, commit, base, commit === commits[0]);
    tables = report(results, commits, [...peers.keys()]);
  }
  rmSync(folder, { recursive: true, force: true });
  console.log(`${name} on ${machine}.\n\n${tables}`);
}

await main().catch((error) => {
  console.error(`bench: ${error.message}`);
  process.exitCode = 2;
});
