import { expect } from "vitest";
import { expectBlocked, expectNothingToReview, expectPassed, expectRefusal, filesRead } from "../support/outcomes.js";
import { clean, edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

/** main changes b.js after `topic` leaves it; `topic` changes a.js, then adds c.js. */
function onTopic(repo) {
  repo.git("branch", "topic");
  repo.save({ "b.js": edited("b") });
  repo.git("switch", "topic");
  repo.save({ "a.js": edited("a") }, "Reorder the sum");
  repo.save({ "c.js": clean("c") });
  return repo.stage({ "staged.js": clean("staged") }).write({ "a.js": faulty("a") });
}

test.for([
  [[], ["staged.js"]],
  [["--staged"], ["staged.js"]],
  [["--commit", "HEAD"], ["c.js"]],
  [["--commit", ":/Reorder"], ["a.js"]],
  [
    ["--commit", "HEAD~2"],
    ["a.js", "b.js"],
  ],
  [
    ["--range", "main..topic"],
    ["a.js", "b.js", "c.js"],
  ],
  [
    ["--range", "main...topic"],
    ["a.js", "c.js"],
  ],
  [["--range", "HEAD~.."], ["c.js"]],
  [
    ["--base", "main"],
    ["a.js", "c.js"],
  ],
  [["--base", "main", "--", "c.js"], ["c.js"]],
])("review %j reads %j", ([args, files], { repo }) => {
  expectPassed(onTopic(repo).review(args), ...files);
});

test("paths name files, folders and globs from the current folder", ({ repo }) => {
  repo.stage({ "a.js": faulty("a"), "src/c.js": clean("c"), "src/deep/d.ts": clean("d"), "src2/e.js": clean("e") });
  const read = (folder, ...paths) => filesRead(repo.folder(folder).review(["--no-cache", "--", ...paths]));
  expect(read(".", "src")).toEqual(["src/c.js", "src/deep/d.ts"]);
  expect(read("src", "*.ts", "../a.js", repo.at("src2/"))).toEqual(["a.js", "src/deep/d.ts", "src2/e.js"]);
  expectNothingToReview(repo.review(["--", "b.js"]));
});

test("a commit named by digits alone is not taken for a number", ({ repo }) => {
  repo.git("tag", "--message=Release", "1.10", repo.save({ "a.js": faulty("a") }));
  expectBlocked(repo.review(["--commit", "1.10"]), "a.js:2");
});

test("the oldest commit of a shallow clone is not mistaken for a first commit", ({ repo, sandbox }) => {
  repo.save({ "a.js": edited("a") });
  repo.git("clone", "--depth=1", `file://${repo.path}`, "../shallow");
  expectRefusal(sandbox.folder("shallow").review(["--commit", "HEAD"]), "git fetch --deepen=1");
});
