import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { importSafetensors } from "../../src/models/import.js";
import { expectBlocked, expectNotReviewed, filesRead } from "../support/outcomes.js";
import { faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

function filesUnder(...folders) {
  const entries = folders.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }));
  return entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
}

function withLastByteChanged(path) {
  const bytes = readFileSync(path);
  bytes[bytes.length - 1] ^= 1;
  return bytes;
}

test("whatever is left of the files that a review keeps, the next one gives the same verdict", ({ repo, sandbox }) => {
  expectBlocked(
    repo
      .install()
      .stage({ "a.js": faulty("a") })
      .commit(),
    "a.js:2",
  );
  const kept = filesUnder(repo.at(".git/review"), sandbox.env.REVIEW_HOME);
  expect(kept.join()).toMatch(/^(?=.*answers)(?=.*last\.json)(?=.*shown)(?=.*\.hashes)/);
  const damages = [
    (path) => writeFileSync(path, readFileSync(path).subarray(0, 30)),
    (path) => writeFileSync(path, "null\n"),
    (path) => {
      rmSync(path);
      mkdirSync(path);
    },
  ];
  for (const damage of damages) {
    kept.forEach(damage);
    const result = repo.commit();
    expectBlocked(result, "a.js:2");
    expect(filesRead(result)).toEqual(["a.js"]);
  }
});

test("a damaged scorecard is named, and the commit goes on", ({ repo, sandbox }) => {
  sandbox.folder("review-home").write({ "scorecards/any-model.json": '{ "version": 1, "che' });
  expectNotReviewed(
    repo
      .install()
      .stage({ "a.js": faulty("a") })
      .commit(),
    "any-model.json cannot be read",
  );
});

test("a lost git object is a failure and never an empty change", ({ repo }) => {
  const id = repo.stage({ "a.js": faulty("a") }).git("rev-parse", ":a.js");
  rmSync(repo.at(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`));
  expectNotReviewed(repo.review(["hook", "pre-commit"]), id);
});

test("a model file that is replaced shares no answers with the old one, and must be a model", ({ repo, sandbox }) => {
  expectBlocked(
    repo
      .install()
      .stage({ "a.js": faulty("a") })
      .commit(),
    "a.js:2",
  );
  writeFileSync(sandbox.modelFile, withLastByteChanged(sandbox.modelFile));
  expect(filesRead(repo.commit())).toEqual(["a.js"]);
  writeFileSync(sandbox.modelFile, "<html>Sign in</html>");
  expectNotReviewed(repo.commit(), "is not a GGUF file");
});

test("an installed model that was replaced is not used", async ({ repo, sandbox }) => {
  const { path } = await importSafetensors(sandbox.env.REVIEW_HOME, join(sandbox.path, "weights"), {
    name: "tiny",
    quant: "q8_0",
  });
  vi.stubEnv("REVIEW_MODEL", "tiny");
  writeFileSync(path, withLastByteChanged(path));
  expectNotReviewed(
    repo
      .install()
      .stage({ "a.js": faulty("a") })
      .commit(),
    "no longer matches its checksum",
  );
});
