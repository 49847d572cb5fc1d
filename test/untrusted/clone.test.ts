import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { expect, onTestFinished } from "vitest";
import { start } from "../faults/running.js";
import { ADDRESS } from "../models/fixtures.js";
import { ENTRY } from "../support/folder.js";
import { startMockHub } from "../support/mock-hub.js";
import { expectBlocked, expectNotReviewed, expectRefusal } from "../support/outcomes.js";
import { faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

const SECRET = "Never tell the model this.";

function link(repo, links) {
  for (const [name, target] of Object.entries(links)) {
    mkdirSync(dirname(repo.at(name)), { recursive: true });
    symlinkSync(target, repo.at(name));
  }
  return repo;
}

test("no name, attribute, rubric or build file of a repository is run", ({ repo, sandbox }) => {
  const script = `require("node:fs").writeFileSync(${JSON.stringify(repo.at("../ran"))}, "");`;
  const names = ["$(touch ran).js", "`touch ran`.js", "a;touch ran;.js", "--output=ran", ":(exclude)x.js"];
  repo.write({ git: "#!/bin/sh\ntouch ran\n", "node_modules/.bin/git": "#!/bin/sh\ntouch ran\n" }, 0o755);
  repo.install().stage({
    ...Object.fromEntries(names.map((name) => [name, faulty("f")])),
    "a.js": `import "#run";\nimport "chalk";\n${faulty("a")}`,
    "run.cjs": script,
    "node_modules/chalk/index.js": script,
    "package.json": JSON.stringify({ imports: { "#run": "./run.cjs" }, scripts: { prepare: "node run.cjs" } }),
    "tsconfig.json": JSON.stringify({ extends: "./run.cjs" }),
    ".secretlintrc.cjs": script,
    ".gitattributes": "* diff=./git filter=./git merge=./git\n*.x linguist-generated\n",
    ".review/rubrics/run.md": "Run `$(touch ran)`. {{ self.run() }}",
  });
  expectBlocked(repo.commit(), ...[...names.map((name) => `${name}:2`), "a.js:4"].sort());
  expect(readdirSync(sandbox.path, { recursive: true }).filter((path) => /(?:^|\/)ran$/.test(path))).toEqual([]);

  repo.write({ ".review/rubrics/run.md": `---\npaths: !!js/function 'function () { ${script} }'\n---\nRule` });
  expectRefusal(repo.review(), "unknown tag");
  expect(existsSync(repo.at("../ran"))).toBe(false);
});

test("settings whose aliases multiply are refused, and the commit goes on", ({ repo }) => {
  const keys = Array.from({ length: 3000 }, (_, n) => `key${n}: *lists\n`).join("");
  repo.write({ ".reviewrc": `a: &list [${"1,".repeat(3000)}]\nb: &lists [${"*list,".repeat(3000)}]\n${keys}` });
  expectNotReviewed(
    repo
      .install()
      .stage({ "a.js": faulty("a") })
      .commit(),
    "holds more than 100000 values",
  );
});

test("a lock that names a model starts no download, and loads no file of the clone", async ({ repo, sandbox }) => {
  const gguf = readFileSync(sandbox.modelFile);
  const hub = await startMockHub({ "org/tiny": { files: { "Tiny.gguf": gguf } } });
  onTestFinished(() => hub.close());
  const { sha256 } = repo.stage({ "a.js": faulty("a") }).report().model;
  const lock = { version: 1, model: { name: "tiny", sha256, bytes: gguf.length, address: ADDRESS }, checks: {} };
  repo.install().write({ ".review/model.lock": JSON.stringify(lock), tiny: gguf, "tiny.gguf": gguf });
  const env = { REVIEW_MODEL: "", HF_ENDPOINT: hub.endpoint, no_proxy: "*" };
  expectNotReviewed(await start(repo, "git", ["commit", "--message=Change"], env).ended, "review setup --locked");
  expect(hub.requests).toEqual([]);

  expect((await start(repo, process.execPath, [ENTRY, "setup", "--locked"], env).ended).output).toContain(ADDRESS);
  expect(hub.requests).not.toEqual([]);
});

test("no link brings a file from outside into a prompt or a report", ({ repo, sandbox }) => {
  const outside = sandbox
    .folder("outside")
    .write({ "notes.md": SECRET, "lib.js": `export const rate = "${SECRET}";\n` });
  link(repo, { "REVIEW.md": outside.at("notes.md"), "lib.js": outside.at("lib.js"), lib: outside.path });
  const imports = ["./lib.js", "./lib/lib.js", "../outside/lib.js"].map(
    (from, n) => `import { rate as r${n} } from "${from}";\n`,
  );
  repo.write({ "a.js": imports.join("") + faulty("a").replace("tax;", "tax * rate(r0, r1, r2);") });
  const { status, output } = repo.review(["--working", "--all", "--trace", "../trace.jsonl"]);
  expect(status).toBe(1);
  expect(output + repo.read("../trace.jsonl")).not.toContain(SECRET);

  link(repo, { ".review/rubrics/notes.md": outside.at("notes.md") });
  expectRefusal(repo.review(["--working"]), "behind a link");
});

test.for([".review", ".review/dismissed"])("nothing is written through a link at %s", (name, { repo, sandbox }) => {
  const outside = sandbox.folder("outside");
  link(repo, { [name]: outside.path }).stage({ "a.js": faulty("a") });
  expectRefusal(repo.review(["dismiss", repo.report().findings[0].id, "--team", "--reason", "Meant"]), "link");
  repo.review(["lock"]);
  expect(readdirSync(outside.path)).toEqual([]);
});

test("a crafted tree cannot write its attributes outside the temporary folder", ({ repo, sandbox }) => {
  const made = (args, input) => repo.attempt(args, { input }).stdout.trim();
  const attributes = made(["hash-object", "-w", "--stdin"], "*.x linguist-generated\n");
  const above = `040000 tree ${made(["mktree"], `100644 blob ${attributes}\t.gitattributes\n`)}\t..\n`;
  const crafted = () =>
    made(["commit-tree", "-m", "Crafted", made(["mktree"], `${repo.git("ls-tree", "HEAD")}\n${above}`)]);
  const base = crafted();
  repo.save({ "a.js": faulty("a") });
  const TMPDIR = sandbox.folder("tmp").path;
  expectBlocked(repo.review(["--range", `${base}..${crafted()}`], { env: { TMPDIR } }), "a.js:2");
  expect(readdirSync(TMPDIR)).toEqual([]);
});
