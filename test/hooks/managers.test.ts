// With the real hook managers, where they are on PATH. Each is set up by following what `review install` prints.
import { existsSync, symlinkSync } from "node:fs";
import { delimiter } from "node:path";
import { expect, vi } from "vitest";
import { ENTRY } from "../support/folder.js";
import { expectBlocked, expectPassed } from "../support/outcomes.js";
import { edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { isOnPath } from "../support/tools.js";

// `files` puts the printed pieces where their captions say. `activate` installs the manager's hooks.
const MANAGERS = {
  husky: {
    before: {},
    activate: "husky",
    files: ([commit, push]) => ({ ".husky/pre-commit": commit, ".husky/pre-push": push }),
  },
  lefthook: {
    before: { "lefthook.yml": "pre-commit:\n  jobs:\n    - run: 'true'\n" },
    activate: "lefthook install",
    files: ([commit, push, script]) => ({ "lefthook.yml": commit + push, ".lefthook/pre-push/review.sh": script }),
  },
  "simple-git-hooks": {
    before: { "package.json": '{ "simple-git-hooks": { "pre-commit": "true" } }' },
    activate: "simple-git-hooks",
    files: (pieces) => ({ "package.json": `{ "simple-git-hooks": { ${pieces.join(",")} } }` }),
  },
  "pre-commit": {
    before: { ".pre-commit-config.yaml": "repos: []\n" },
    activate: "pre-commit install --hook-type pre-commit --hook-type pre-push",
    files: (pieces) => ({ ".pre-commit-config.yaml": `repos:\n${pieces.join("")}` }),
  },
};

for (const [name, { before, activate, files }] of Object.entries(MANAGERS)) {
  test.runIf(isOnPath(name))(`${name} reviews commits and pushes`, { timeout: 180_000 }, ({ repo, sandbox }) => {
    const bin = sandbox.folder("bin");
    symlinkSync(ENTRY, bin.at("review"));
    vi.stubEnv("PATH", `${bin.path}${delimiter}${process.env.PATH}`);
    vi.stubEnv("NO_COLOR", "1");
    const switchOn = () => expect(repo.run("sh", ["-c", activate])).toMatchObject({ status: 0 });
    const remote = repo.addRemote();
    repo.write(before);
    switchOn();

    const { stdout } = repo.review(["install", "--pre-push"]);
    expect(stdout).toContain(`${name} manages this repository's hooks`);
    const pieces = stdout.match(/(?:^ {2}.*\n)+/gm).map((piece) => piece.replace(/^ {2}/gm, ""));
    repo.write(files(pieces), 0o755).save({});
    switchOn();
    expect(repo.review(["install", "--pre-push"]).stdout).toMatch(/already runs before each commit.*each push/s);
    expect(existsSync(repo.at(".git/hooks.before-review"))).toBe(false);
    repo.git("push", "--set-upstream", "origin", "main");

    // A branch that is not checked out, while HEAD has nothing to push.
    repo.git("switch", "--create", "topic");
    expectBlocked(repo.stage({ "a.js": faulty("a") }).commit(), "a.js:2");
    repo.save({});
    repo.git("switch", "main");
    expectBlocked(repo.push("origin", "topic"), "a.js:2");

    expectPassed(repo.stage({ "b.js": edited("b") }).commit(), "b.js");
    expect(repo.push().output).toContain("review: passed · 1 unit, 1 cached");
    expect(remote.git("for-each-ref", "--format=%(objectname)")).toBe(repo.head());
  });
}
