// Installs the committed code outside the checkout, as docs/install.md says to, and has each copy review a commit.
// Name the ways to try, or none for all of them. Those that start with "pnpm" need it on PATH.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const project = fileURLToPath(new URL("..", import.meta.url));
const { version, dependencies } = JSON.parse(readFileSync(join(project, "package.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "review-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const [clone, repository, global] = ["review", "repository", "global"].map((name) => join(scratch, name));

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(?:GIT_|REVIEW_)/.test(name))),
  npm_config_prefix: global,
  PNPM_HOME: global,
  PATH: [global, join(global, "bin"), join(global, "node_modules", ".bin"), process.env.PATH].join(delimiter),
  // Where the tests keep it, apart from the user's own models.
  REVIEW_HOME: join(project, "node_modules", ".cache", "review-test-models"),
  REVIEW_MODEL: "smollm2-135m",
};

run(scratch, ["git", "clone", project, clone]);
const tarball = join(clone, `review-${version}.tgz`);
const url = `git+${pathToFileURL(clone)}#${run(clone, ["git", "rev-parse", "HEAD"])}`;
const cpuBuild = `@node-llama-cpp/linux-${process.arch}@${dependencies["node-llama-cpp"]}`;
const pnpmAdd = ["pnpm", "add", "--allow-build=node-llama-cpp"];

const WAYS = {
  "npm-tarball-global": ["npm", "install", "--global", tarball],
  "npm-tarball-dev": ["npm", "install", "--save-dev", tarball],
  "npm-git-global": ["npm", "install", "--global", "--install-links", url],
  "npm-git-dev": ["npm", "install", "--save-dev", url],
  "npm-cpu-global": ["npm", "install", "--prefix", global, "--omit=optional", tarball, cpuBuild],
  "pnpm-tarball-global": [...pnpmAdd, "--global", tarball],
  "pnpm-tarball-dev": [...pnpmAdd, "--save-dev", tarball],
  "pnpm-git-global": [...pnpmAdd, "--global", `--allow-build=review@${url}`, url],
  "pnpm-git-dev": [...pnpmAdd, "--save-dev", `--allow-build=review@${url}`, url],
  "pnpm-cpu-dev": [...pnpmAdd, "--save-dev", tarball],
};
const WITHOUT_GPU = 'ignoredOptionalDependencies: ["@node-llama-cpp/*-cuda*", "@node-llama-cpp/*-vulkan"]\n';

/** Runs a command, and stops everything unless it ends as expected. */
function run(cwd, [command, ...args], { exits = 0, says = /^/ } = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  const output = error?.message ?? stdout + stderr;
  if (status === exits && says.test(output)) return stdout.trim();
  console.error(`${output}\n\`${[command, ...args].join(" ")}\` gave ${status}; expected ${exits} and ${says}.`);
  process.exit(1);
}

const here = (command, expected) => run(repository, command, expected);
const sum = (name) => `export function ${name}(a, b) {\n  return a + b;\n}\n`;
const caller = (name) => `import { ${name} } from "./sum.js";\n\nexport const three = ${name}(1, 2);\n`;

function commit(files, expected) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(repository, name), text);
  here(["git", "add", "--", ...Object.keys(files)]);
  here(["git", "commit", "--message", "Change"], expected);
}

function makeRepository() {
  for (const folder of [repository, global]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
  }
  here(["git", "init"]);
  const settings = { "user.name": "Test", "user.email": "test@example.invalid", "commit.gpgSign": "false" };
  for (const setting of Object.entries({ ...settings, "core.hooksPath": join(repository, ".git", "hooks") }))
    here(["git", "config", ...setting]);
  // A question that the model must answer, so that the engine is loaded, and a lead that needs the grammars.
  const checks = { off: ["correctness"], advise: ["correctness/question"], block: ["correctness/stale-caller"] };
  const config = { ...checks, rubrics: ["correctness"], strict: true, budget: { commit: 300 } };
  const files = { "package.json": "{}", ".reviewrc": JSON.stringify(config) };
  commit({ ...files, "sum.js": sum("add"), "use.js": caller("add") });
}

function tryWay(way) {
  makeRepository();
  if (way === "pnpm-cpu-dev") writeFileSync(join(repository, "pnpm-workspace.yaml"), WITHOUT_GPU);
  here(WAYS[way]);
  const isGlobal = way.endsWith("global");
  const review = isGlobal ? "review" : join(repository, "node_modules", ".bin", "review");
  here([review, "model", "pull", env.REVIEW_MODEL]);
  here([review, "install"]);
  // A `review` from elsewhere on PATH must not stand in for one that was not installed.
  here(["grep", "-F", scratch, ".git/hooks/pre-commit"]);
  commit({ "sum.js": sum("plus") }, { exits: 1, says: /blocks .*sum\.js:1.*use\.js/s });
  commit({ "use.js": caller("plus") }, { says: /review: passed.*smollm2-135m/ });
  const importing = 'import { review } from "review"; console.log((await review()).status)';
  if (!isGlobal) here(["node", "--input-type=module", "--eval", importing], { says: /^empty$/m });
}

const ways = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS);
const unknown = ways.find((way) => !Object.hasOwn(WAYS, way));
if (unknown) {
  console.error(`There is no way called ${unknown}; choose from ${Object.keys(WAYS).join(", ")}.`);
  process.exit(2);
}
if (ways.some((way) => WAYS[way].includes(tarball))) run(clone, ["npm", "pack"]);
for (const way of ways) {
  tryWay(way);
  const [mebibytes] = /\d+(?=\ttotal)/.exec(here(["du", "-smc", global, repository]));
  console.log(`${way}: ${mebibytes} MiB; it stopped a faulty commit and passed its fix`);
}
