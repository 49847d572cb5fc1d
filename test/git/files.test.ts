import { chmodSync, rmSync, symlinkSync } from "node:fs";
import { expect } from "vitest";
import { expectBlocked, filesRead } from "../support/outcomes.js";
import { clean, edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

const places = ({ findings }) => findings.map(({ path, line }) => `${path}:${line}`).sort();
const reasons = ({ skipped }) => Object.fromEntries(skipped.map(({ path, reason }) => [path, reason]));
const crlf = (text) => text.replaceAll("\n", "\r\n");
const changedLines = (unit) => [...unit.matchAll(/^ *\d+([+-]) (.*)$/gm)].map(([, mark, text]) => mark + text.trim());

test("awkward names are reported exactly", ({ repo }) => {
  const names = [
    "café.ts",
    "dir b/x.ts",
    "-x.ts",
    "[id].ts",
    "1:x",
    "HEAD",
    "a\tb.ts",
    "a\nb.ts",
    'a"b.ts',
    "a\\b.ts",
    "end ",
    "end'",
  ];
  const filesWith = (text) => Object.fromEntries(names.map((name, index) => [name, text(`f${index}`)]));
  repo.install().save({ ...filesWith(clean), "i.ts": clean("i"), x: clean("x") });
  const { status, output } = repo.write(filesWith(faulty)).commit("--all");
  expect([status, output]).toEqual([1, expect.stringContaining("blocked by 12 findings")]);
  expect(places(repo.stage({}).report())).toEqual(names.map((name) => `${name}:2`).sort());
});

test("a rename shows only its edit, under the new name, also when that name is asked for", ({ repo }) => {
  repo.git("mv", "a.js", "c.js");
  repo.git("mv", "b.js", "d.js");
  repo.stage({ "c.js": faulty("a") });
  expect(reasons(repo.report("--", "d.js"))).toEqual({ "d.js": "no changed lines" });
  const report = repo.report("--", "c.js");
  expect(places(report)).toEqual(["c.js:2"]);
  expect(report.units.map(changedLines)).toEqual([["-return price + tax;", "+return price - tax;"]]);
});

test("a new mode and an empty file need no model and disturb no later file", ({ repo }) => {
  chmodSync(repo.at("a.js"), 0o755);
  const skipped = { "a.js": "no changed lines", "a0.js": "no changed lines" };
  const alone = repo.stage({ "a0.js": "" }).report();
  expect([alone.status, alone.units, reasons(alone)]).toEqual(["empty", [], skipped]);
  expect(places(repo.stage({ "b.js": faulty("b") }).report())).toEqual(["b.js:2"]);
});

test("a finding in a deleted file is on its old side", ({ repo }) => {
  repo.save({ "a.js": faulty("a") });
  repo.git("rm", "a.js");
  expect(repo.report().findings).toMatchObject([{ path: "a.js", side: "old", line: 2, quote: "return price - tax;" }]);
});

test("a link and a submodule are skipped and never followed", ({ repo, sandbox }) => {
  symlinkSync(
    sandbox
      .folder("outside")
      .write({ "c.js": faulty("c") })
      .at("c.js"),
    repo.at("link.js"),
  );
  repo.stage({}).git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},inner`);
  const report = repo.report();
  expect([reasons(report), report.units]).toEqual([{ inner: "submodule", "link.js": "symbolic link" }, []]);
});

test("a file that replaces a link is reviewed, and a link that replaces a file is skipped", ({ repo }) => {
  symlinkSync("b.js", repo.at("c.js"));
  repo.save({});
  for (const name of ["a.js", "c.js"]) rmSync(repo.at(name));
  symlinkSync("b.js", repo.at("a.js"));
  const report = repo.stage({ "c.js": faulty("c") }).report();
  expect([places(report), reasons(report)]).toEqual([["c.js:2"], { "a.js": "symbolic link" }]);
});

test("lines that look like diff headers are content", ({ repo }) => {
  const added = ["++ b/new", "diff --git a/x b/x", "@@ -1 +1 @@", "\\ No newline", "x\rindex 1..2", "price - tax"];
  repo.save({ "a.sql": "first\n-- a/old\nlast\n" });
  const report = repo.stage({ "a.sql": `first\n${added.join("\n")}\nlast\n`, "b.js": faulty("b") }).report();
  expect(places(report)).toEqual(["a.sql:7", "b.js:2"]);
  const unit = report.units.find((text) => text.includes("a.sql"));
  expect(changedLines(unit)).toEqual(["--- a/old", ...added.map((line) => `+${line.replace("\r", "\\u000d")}`)]);
});

test("the last line of a file without a final newline is one changed line", ({ repo }) => {
  repo.save({ "a.js": "let total;\ntotal = price + tax;" });
  const report = repo.stage({ "a.js": "let total;\ntotal = price - tax;" }).report();
  expect(places(report)).toEqual(["a.js:2"]);
  expect(report.units.map(changedLines)).toEqual([["-total = price + tax;", "+total = price - tax;"]]);
});

test("CRLF and a BOM are dropped, and a conversion alone needs no review", ({ repo }) => {
  repo.save({ "c.js": crlf(clean("c")), "d.js": "\ufefftotal = price + tax;\n", "e.ini": "a=1\n", "f.ini": "b=2\n" });
  repo.write({ "e.ini": crlf("a=1\n") }, 0o755);
  repo.write({ "a.js": crlf(clean("a")), "b.js": crlf(faulty("b")), "f.ini": "\ufeffb=2\n" });
  const report = repo.stage({ "c.js": crlf(faulty("c")), "d.js": "\ufefftotal = price - tax;\n" }).report();
  expect(places(report)).toEqual(["b.js:2", "c.js:2", "d.js:1"]);
  expect(report.findings.map(({ quote }) => quote)).toContain("total = price - tax;");
  expect(report.units.map((unit) => changedLines(unit).length)).toEqual([2, 2, 2]);
  expect(report.units.join()).not.toMatch(/\r|\\u000d|\ufeff/);
  const same = "no changed lines";
  expect(reasons(report)).toEqual({ "a.js": same, "e.ini": same, "f.ini": same });
});

test("UTF-16 is text where git is told so, and otherwise binary", ({ repo }) => {
  const utf16 = (name) => Buffer.from(`\ufeff${faulty(name)}`, "utf16le");
  repo.write({ ".git/info/attributes": "c.js working-tree-encoding=UTF-16\n" });
  const report = repo.stage({ "c.js": utf16("c"), "d.js": utf16("d") }).report();
  expect([places(report), reasons(report)]).toEqual([["c.js:2"], { "d.js": "binary" }]);
});

test("Latin-1 keeps its line numbers, and the model sees no replacement character", ({ repo }) => {
  const report = repo.stage({ "c.js": Buffer.from(`const name = "café";\n${faulty("c")}`, "latin1") }).report();
  expect(places(report)).toEqual(["c.js:3"]);
  expect(report.units.join()).not.toContain("\ufffd");
});

test("text marked as binary and an LFS pointer are skipped by name", ({ repo }) => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"0".repeat(64)}\nsize 12345\n`;
  repo.stage({ "a.js": faulty("a"), "big.js": pointer }).write({ ".gitattributes": "a.js -diff\n" });
  expect(repo.review(["--all"]).stdout).toContain("Skipped:\n  a.js  binary\n  big.js  Git LFS pointer\n");
});

test("huge, minified and lock files do not hide a small faulty one", ({ repo }) => {
  const large = {
    "a.min.js": "a();".repeat(5_000_000),
    "dump.sql": "insert into t values (1);\n".repeat(200_000),
    "long.js": "call();\n".repeat(200_000),
    "package-lock.json": "{}\n",
  };
  const report = repo.stage({ ...large, "z.js": faulty("z") }).report();
  expect([places(report), filesRead(report)]).toEqual([["z.js:2"], ["z.js"]]);
  expect(reasons(report)).toEqual({
    "a.min.js": "generated",
    "dump.sql": "larger than 1 MiB",
    "package-lock.json": "lock file",
  });
  expect(report.notReviewed).toMatchObject([{ path: "long.js", reason: "larger than 1 MiB" }]);
});

test("terminal escapes in a name or a line are shown harmlessly", ({ repo }) => {
  repo.stage({ "\u001b[31m.js": faulty("c").replace("tax;", "tax; // \u001b[2J"), "\u001b[0m.md": "Text\n" });
  const result = repo.install().commit();
  expectBlocked(result, "\\u001b[31m.js:2");
  expect(result.output).not.toContain("\u001b");
});

test("the user's git settings do not change the review", ({ repo }) => {
  repo.save({ "café.js": `${clean("c")}\n${clean("d")}` });
  repo.git("mv", "a.js", "moved.js");
  repo.stage({ "moved.js": edited("a"), "café.js": `${faulty("c")}\n${faulty("d")}`, "dir/e.js": clean("a") });
  repo.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},inner`);
  const outcome = (env) => {
    const { stdout, units } = repo.folder("dir").review(["--format", "json", "--no-cache"], { env });
    return { ...JSON.parse(stdout), stats: null, units };
  };
  const plain = outcome();
  expect(places(plain)).toEqual(["café.js:2", "café.js:6"]);

  const settings = `[color]\nui = always\ndiff = always\n[core]\nquotePath = true\nabbrev = 4\nbigFileThreshold = 1
[submodule "inner"]\nignore = all\n[diff "custom"]\ncommand = false\ntextconv = rev
[diff]\nnoprefix\nmnemonicPrefix\nexternal = false\nrelative\nsuppressBlankEmpty\ncontext = 9\ninterHunkContext = 9
algorithm = patience\nrenames = false\nrenameLimit = 1\nsubmodule = log\nignoreSubmodules = all\norderFile = missing\n`;
  repo.write({ ".git/config": repo.read(".git/config") + settings, ".git/info/attributes": "*.js diff=custom\n" });
  expect(outcome({ GIT_EXTERNAL_DIFF: "false", GIT_DIFF_OPTS: "--unified=9" })).toEqual(plain);
});
