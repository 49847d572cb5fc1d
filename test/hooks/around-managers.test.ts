import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { parse } from "yaml";
import { packageFile } from "../../src/domain/package-file.js";
import { readChanges } from "../../src/git/changes.js";
import { openRepository } from "../../src/git/repository.js";
import { KINDS } from "../../src/hooks/manager-kinds.js";
import { dormantManager } from "../../src/hooks/managers.js";
import { pushFromPreCommit } from "../../src/hooks/pre-commit-push.js";
import { HOOKS } from "../../src/hooks/script.js";
import { expectBlocked } from "../support/outcomes.js";
import { edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

test("pre-commit's variables name a push, with or without the root commit", async ({ repo }) => {
  const repository = await openRepository(repo.path);
  const [from, to] = [repo.head(), repo.save({ "a.js": edited("a") })];
  const pushed = async (env) => {
    const [{ files }] = await readChanges(repository, await pushFromPreCommit(repository.git, env));
    return files.map(({ path }) => path);
  };
  const branch = { PRE_COMMIT_LOCAL_BRANCH: "refs/heads/main", PRE_COMMIT_REMOTE_NAME: "origin" };
  expect(await pushed({ ...branch, PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to })).toEqual(["a.js"]);
  expect(await pushed(branch)).toEqual(["a.js", "b.js"]);
});

test("a manager that passes nothing of a push on gets no pass", ({ repo }) => {
  expect(repo.review(["hook", "pre-push"]).stderr).toContain("not reviewed. The hook was not told what is pushed");
});

test("--force installs around a manager's script, which still runs first", ({ repo }) => {
  repo.write({ ".git/hooks/pre-commit": "#!/bin/sh\necho call_lefthook\n" }, 0o755).install("--force");
  const result = repo.stage({ "a.js": faulty("a") }).commit();
  expectBlocked(result, "a.js:2");
  expect(result.stderr).toMatch(/^call_lefthook\n/);
});

test("a manager's settings are noticed before its hooks are installed", ({ repo }) => {
  const noticed = (files) => dormantManager({ root: repo.write(files).path });
  expect(noticed({ "package.json": '{ "devDependencies": { "simple-git-hooks": "2" } }' })).toBeUndefined();
  expect(noticed({ "package.json": '\ufeff{\r\n"simple-git-hooks": {}\r\n}' })).toBe("simple-git-hooks");
  expect(noticed({ ".config/lefthook.toml": "[pre-commit]\n" })).toBe("lefthook");
  expect(noticed({ ".husky/pre-commit": "npm test\n" })).toBe("husky");
});

test(".pre-commit-hooks.yaml has the hooks that `install` prints", () => {
  const { additions } = KINDS.find(({ name }) => name === "pre-commit");
  const printed = HOOKS.map((hook) => ({
    ...parse(additions(hook, "review", "")[0].text)[0].hooks[0],
    language: "node",
  }));
  expect(parse(readFileSync(packageFile(".pre-commit-hooks.yaml"), "utf8"))).toMatchObject(printed);
});
