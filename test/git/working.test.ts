import { existsSync, readdirSync, rmSync } from "node:fs";
import { expect } from "vitest";
import { MAX_FILE_BYTES } from "../../src/domain/change.js";
import { expectBlocked } from "../support/outcomes.js";
import { clean, edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { changeIn, textsAfter } from "./selecting.js";

const WORKING = { kind: "working" };

test("--working blocks on the text on disk, and leaves nothing behind", ({ repo, sandbox }) => {
  const temporary = sandbox.folder("tmp").path;
  repo.stage({ "a.js": edited("a") }).write({ "a.js": faulty("a"), "src/new.js": faulty("added") });
  const state = () => [repo.snapshot(), repo.git("count-objects")];
  const before = state();
  const result = repo.folder("src").review(["--working"], { env: { TMPDIR: temporary } });
  expectBlocked(result, "a.js:2", "src/new.js:2");
  expect([state(), readdirSync(temporary)]).toEqual([before, []]);
});

test("it holds staged, unstaged, new and deleted files, but no ignored file or nested repository", async ({ repo }) => {
  repo.save({ ".gitignore": "built/\n", "gone.js": "gone();\n" });
  repo.stage({ "a.js": edited("a") }).write({ "b.js": edited("b"), "é d.js": "go();\n", "built/c.js": clean("c") });
  repo
    .folder("nested")
    .write({ "e.js": clean("e") })
    .git("init");
  rmSync(repo.at("gone.js"));
  expect(await textsAfter(repo, WORKING)).toEqual({
    "a.js": edited("a"),
    "b.js": edited("b"),
    "é d.js": "go();\n",
    "gone.js": undefined,
  });
});

test("it works before the first commit, with no index", async ({ sandbox }) => {
  const repo = sandbox.repository("new").write({ "a.js": clean("a") });
  expect(await textsAfter(repo, WORKING)).toEqual({ "a.js": clean("a") });
  expect(existsSync(repo.at(".git/index"))).toBe(false);
});

test("line endings that git would convert are no change", async ({ repo }) => {
  repo.write({ "a.js": clean("a").replaceAll("\n", "\r\n") }).git("config", "core.autocrlf", "true");
  expect(await textsAfter(repo, WORKING)).toEqual({});
});

test("a file past the size limit is listed and not read", async ({ repo }) => {
  const { files } = await changeIn(repo.write({ "dump.js": "x();\n".repeat(MAX_FILE_BYTES / 4) }), WORKING);
  expect(files).toMatchObject([{ path: "dump.js", opaque: expect.stringContaining("large") }]);
});
