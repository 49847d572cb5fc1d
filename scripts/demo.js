// Gets a model, then makes faulty commits and their fixes through the hook, in a repository that it keeps.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import chalk from "chalk";

const project = fileURLToPath(new URL("..", import.meta.url));
const entry = join(project, "bin/review.js");
const folder = mkdtempSync(join(tmpdir(), "review-demo-"));
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(?:GIT_|REVIEW_SKIP$)/.test(name)));

const say = (text) => console.log(`\n${chalk.bold(text)}`);
const spawn = (command, args, stdio) => spawnSync(command, args, { cwd: folder, env, stdio }).status;

function run(command, ...args) {
  console.log(chalk.cyan(`$ ${[command, ...args].map((word) => (word.includes(" ") ? `"${word}"` : word)).join(" ")}`));
  return command === "review" ? spawn(process.execPath, [entry, ...args], "inherit") : spawn(command, args, "inherit");
}

function stopUnless(condition, problem) {
  if (condition) return;
  console.error(`\nThe demo stopped: ${problem}. Its repository is ${folder}`);
  process.exit(1);
}

const git = (...args) => stopUnless(spawn("git", args, "ignore") === 0, `git ${args[0]} failed`);

function stage(files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  git("add", "--all");
}

function showTrace(path) {
  for (const line of readFileSync(path, "utf8").trim().split("\n")) {
    const { type, ask, answer, text } = JSON.parse(line);
    const reply = () => JSON.stringify(answer.trim());
    if (type === "read") console.log(`  reads, once: ${/^Change to (.*):$/m.exec(text)[1]}`);
    if (type === "choose")
      console.log(`  ${ask.question.replace(/ Answer.*/, "")} ${Math.round(answer[0] * 100)}% yes`);
    if (type === "write") console.log(chalk.dim(`      ${ask.answerStart ? "verifier" : "finder  "} ${reply()}`));
  }
}

const price = (parameters, sum) => `export function totalCents(${parameters}) {
  const net = items.reduce((sum, item) => sum + item.cents, 0);
  return ${sum};
}
`;
const receipt = (parameters, call) => `import { totalCents } from "./price.js";

export function receipt(${parameters}) {
  return \`Total: \${${call} / 100}\`;
}
`;

const label = (sides) => `function blankLabel(width, height) {
  return { width, height, lines: [] };
}

export function labelFor(parcel) {
  return blankLabel(${sides});
}
`;

/** A check that asks the model earns its standing for each model anew. */
function grantUnlessEarned(id) {
  const { stdout } = spawnSync(process.execPath, [entry, "--format", "json"], { cwd: folder, env, encoding: "utf8" });
  if (JSON.parse(stdout).checks.some((check) => check.id === id && check.standing === "blocks")) return;
  console.log(`This model has not earned blocking for ${id} (see \`review exam\`), so .reviewrc grants it.`);
  stage({ ".reviewrc": `block: [${id}]\n` });
}

git("init", "--quiet");
// The user's own hooks and signing key have no business in a scratch repository.
const settings = { "user.name": "Demo", "user.email": "demo@example.invalid", "commit.gpgSign": "false" };
for (const setting of Object.entries({ ...settings, "core.hooksPath": join(folder, ".git", "hooks") }))
  git("config", ...setting);
stage({ "price.js": price("items", "net"), "receipt.js": receipt("items", "totalCents(items)") });
git("commit", "--message", "Add receipts");

say("1. Get a model and install the hook");
stopUnless(run("review", "setup", "--no-exam") === 0, "no model could be set up");

say("2. A faulty commit: totalCents gains a parameter, and its caller in receipt.js is forgotten");
stage({ "price.js": price("items, taxRate", "Math.round(net * (1 + taxRate))") });
stopUnless(run("git", "commit", "-m", "Add tax") !== 0, "the faulty commit was not blocked");

say("3. The same change with every check on, whatever it has earned");
run("review", "--all", "--trace", ".git/trace.jsonl");
say("   What the model was asked, from the trace");
showTrace(join(folder, ".git", "trace.jsonl"));

say("4. A clean commit: the caller is mended");
stage({ "receipt.js": receipt("items, taxRate", "totalCents(items, taxRate)") });
stopUnless(run("git", "commit", "-m", "Add tax") === 0, "the clean commit did not go through");

say("5. A slip with two witnesses: the syntax suspects it, and the model prefers the line that was meant");
stage({ "label.js": label("parcel.height, parcel.width") });
grantUnlessEarned("correctness/crossed-arguments");
stopUnless(run("git", "commit", "-m", "Add labels") !== 0, "the slip was not blocked");

say("6. Its fix");
stage({ "label.js": label("parcel.width, parcel.height") });
stopUnless(run("git", "commit", "-m", "Add labels") === 0, "the fix did not go through");

say("What to try next");
console.log(`  npm link                       in ${project}, to put \`review\` on your PATH
  cd ${folder}
  review --commit HEAD --all     review a commit by hand
  review exam                    measure your model
  review install                 in a repository of your own`);
