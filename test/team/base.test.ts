import { rmSync } from "node:fs";
import { expect } from "vitest";
import { faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { found, logging, reviewIn, script } from "./in-process.js";

const BASE = { selection: { kind: "base", ref: "main" } };
const VERDICT = ["src/c.js correctness/question blocks", "src/d.js team/logging blocks"];

function branch(repo, onMain = {}) {
  script();
  repo.write({ ".git/info/exclude": "" }).configure({ block: ["correctness", "team/logging"] });
  repo.save({ ".review/rubrics/logging.md": "Use the logger.", ...onMain });
  repo.git("switch", "-c", "topic");
  return repo.write({ "src/c.js": faulty("c"), "src/d.js": logging("d") });
}

test("a branch cannot weaken its review by settings, rubrics, a lock or attributes", async ({ repo }) => {
  branch(repo).save({
    ".reviewrc": "ignore: [src/]",
    ".review/rubrics/logging.md": "",
    ".review/rubrics/correctness.md": "---\nreplace: true\n---\nAll is well.",
    ".review/model.lock": "not even a lock",
    ".gitattributes": "c.js linguist-generated\nd.js -diff\n",
    "src/.gitattributes": "c.js binary\nd.js linguist-vendored\n",
  });
  expect(found(await reviewIn(repo.folder("src"), BASE))).toEqual(VERDICT);
});

test("nor by breaking its settings or deleting them", async ({ repo }) => {
  rmSync(branch(repo).at(".review"), { recursive: true });
  repo.save({ ".reviewrc": "stritc: [" });
  expect(found(await reviewIn(repo, BASE))).toEqual(VERDICT);
  await expect(reviewIn(repo)).rejects.toThrow(".reviewrc cannot be read");
});

test("the base's own attributes hold, as its tip has them, in a bare clone too", async ({ repo, sandbox }) => {
  branch(repo).save({});
  repo.git("switch", "main");
  repo.save({ ".gitattributes": "d.js linguist-generated\n" });
  repo.git("switch", "topic");
  repo.git("clone", "--bare", ".", "../bare.git");
  for (const folder of [repo, sandbox.folder("bare.git")])
    expect(found(await reviewIn(folder, BASE))).toEqual([VERDICT[0]]);
});

test("a fault in the base's file is named as the base's", async ({ repo }) => {
  branch(repo, { ".reviewrc": "stritc: true" }).save({ ".reviewrc": "" });
  await expect(reviewIn(repo, BASE)).rejects.toThrow('main:.reviewrc has an unknown key "stritc"');
});
