import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { beforePathFormat } from "../git/old-git.js";
import { expectRefusal } from "../support/outcomes.js";
import { edited } from "../support/samples.js";
import { test } from "../support/sandbox.js";

test.for([[[]], [["install"]]])("review %j outside a repository", ([args], { sandbox }) => {
  expectRefusal(sandbox.folder("outside").review(args), /is not in a git repository; .*git init/);
});

test("git is missing or too old", ({ repo }) => {
  expectRefusal(repo.review([], { env: { PATH: repo.path } }), "Git was not found");
  expectRefusal(repo.review(["install"], beforePathFormat(repo)), "2.31");
});

test.for([
  [["--commit", "nope"], '"nope" is not a commit'],
  [["--commit", "HEAD:a.js"], '"HEAD:a.js" is not a commit'],
  [["--commit=--output=x"], '"--output=x" is not a commit'],
  [["--base", "origin/main"], '"origin/main" is not a commit'],
  [["--base", "main..HEAD"], '"main..HEAD" is not a commit'],
  [["--base", ""], "--base was given an empty value"],
  [["--range", "HEAD..nope"], '"nope" is not a commit'],
  [["--range", "HEAD"], "write it as A..B"],
  [["--", "nope.js"], '"nope.js" names no file'],
  [["a.js"], "Unknown argument: a.js; put paths after `--`"],
  [["--stagde"], "Unknown argument: stagde"],
  [["--commit"], "Not enough arguments following: commit"],
  [["--staged", "--commit", "HEAD"], "Only one of"],
  [["--commit", "HEAD", "--commit", "HEAD"], "more than once"],
  [["--format", "xml"], '"text", "json"'],
  [["--rubric", "style"], '"correctness", "architecture"'],
  [["--budget", "30s"], "--budget takes seconds"],
  [["--trace", "missing/trace.jsonl"], "give --trace another path"],
  [["hook", "post-commit"], '"pre-commit", "pre-push"'],
])("review %j is refused", ([args, words], { repo }) => {
  expectRefusal(repo.review(args), words);
});

test("a base that shares no history", ({ repo }) => {
  repo.git("switch", "--orphan", "other");
  repo.save({ "c.js": edited("c") });
  expectRefusal(repo.review(["--base", "main"]), "share no history");
});

test.for([
  ["", "No model is set up; run `review setup`"],
  ["qwen3-4b", "review model pull qwen3-4b"],
  ["../missing.gguf", "is missing"],
  ["../half.gguf", "is cut off"],
  ["../page.gguf", "is not a GGUF file"],
])("the model %j cannot be used", ([model, words], { repo, sandbox }) => {
  const whole = readFileSync(sandbox.modelFile);
  repo.write({ "../half.gguf": whole.subarray(0, whole.length / 2), "../page.gguf": "<html>Sign in</html>" });
  expectRefusal(repo.stage({ "a.js": edited("a") }).review([], { env: { REVIEW_MODEL: model } }), words);
});

test("a bad configuration is refused, in JSON too", ({ repo }) => {
  expectRefusal(repo.write({ ".reviewrc": "strict: maybe\n" }).review(), '.reviewrc has "maybe" for "strict"');
  expect(repo.report()).toMatchObject({ status: "failed", exitCode: 2, error: expect.stringContaining(".reviewrc") });
});
