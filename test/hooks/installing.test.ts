import { chmodSync, existsSync, readdirSync, readlinkSync, statSync, symlinkSync } from "node:fs";
import { delimiter } from "node:path";
import { expect } from "vitest";
import { ENTRY } from "../support/folder.js";
import { expectBlocked, expectPassed, expectRefusal } from "../support/outcomes.js";
import { edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

const HOOK = ".git/hooks/pre-commit";
const THEIRS = '#!/bin/sh\n. "$(dirname "$0")/helper.sh"\necho "$GREETING from $(basename "$0")"\n[ ! -e refuse ]\n';

test("an existing hook runs first with its helpers, can still block, and comes back on uninstall", ({ repo }) => {
  repo.write({ [HOOK]: THEIRS, ".git/hooks/helper.sh": "GREETING=hello\n" }, 0o755);
  const before = repo.snapshot();
  const script = repo.install().read(HOOK);
  expect(repo.review(["install"]).stdout).toContain("Your own hook still runs first");
  expect(repo.read(HOOK)).toBe(script);
  expect(repo.review(["uninstall"]).stdout).toBe("Removed the pre-commit hook and put yours back.\n");
  expect(repo.snapshot()).toEqual(before);
  expect(existsSync(repo.at(".git/hooks.before-review"))).toBe(false);

  const passed = repo
    .install()
    .stage({ "a.js": edited("a") })
    .commit();
  expectPassed(passed, "a.js");
  expect(passed.stderr).toMatch(/^hello from pre-commit\n/);
  const refused = repo
    .stage({ "b.js": edited("b") })
    .write({ refuse: "" })
    .commit();
  expect([refused.status, refused.output]).toEqual([1, "hello from pre-commit\n"]);
});

test("a hook that is a relative link keeps working, and its target is not written to", ({ repo }) => {
  const script = "#!/bin/sh\necho linked\n";
  repo.write({ "scripts/check": script }, 0o755).save({});
  symlinkSync("../../scripts/check", repo.at(HOOK));
  const result = repo
    .install()
    .stage({ "a.js": faulty("a") })
    .commit();
  expectBlocked(result, "a.js:2");
  expect(result.stderr).toMatch(/^linked\n/);
  repo.review(["uninstall"]);
  expect([readlinkSync(repo.at(HOOK)), repo.read(HOOK)]).toEqual(["../../scripts/check", script]);
});

test("a hook that was switched off stays off", ({ repo }) => {
  repo.write({ [HOOK]: "#!/bin/sh\nexit 1\n" }, 0o644).install();
  expectPassed(repo.stage({ "a.js": edited("a") }).commit(), "a.js");
});

test("a second foreign hook never overwrites the one that was kept", ({ repo }) => {
  repo.write({ [HOOK]: "#!/bin/sh\necho first\n" }, 0o755).install();
  const before = repo.write({ [HOOK]: "#!/bin/sh\necho second\n" }).snapshot();
  expectRefusal(repo.review(["install"]), "are different hooks");
  expect(repo.snapshot()).toEqual(before);
});

test.for(["install", "uninstall"])("%s does not lose lines that someone added to the hook", (command, { repo }) => {
  const before = repo.write({ [HOOK]: `${repo.install().read(HOOK)}npm run lint\n` }).snapshot();
  expectRefusal(repo.review([command]), "was edited");
  expect(repo.snapshot()).toEqual(before);
});

test("uninstalling removes both hooks, and then has nothing to do", ({ repo }) => {
  const before = repo.snapshot();
  repo.install("--pre-push").review(["uninstall"]);
  expect(repo.snapshot()).toEqual(before);
  expect(repo.review(["uninstall"])).toMatchObject({ status: 0, stdout: expect.stringContaining("no hook") });
});

test("an existing pre-push hook and the review both get every ref and both arguments", ({ repo }) => {
  const remote = repo.addRemote();
  repo.write({ ".git/hooks/pre-push": '#!/bin/sh\n{ echo "$@"; cat; } > ../seen\n' }, 0o755).install("--pre-push");
  const [first, second] = [repo.head(), repo.save({ "a.js": faulty("a") })];
  expectBlocked(repo.push("origin", "main~:refs/heads/old", "main"), "a.js:2");
  const none = "0".repeat(40);
  expect(repo.read("../seen").split("\n")).toEqual([
    `origin ${remote.path}`,
    `main~ ${first} refs/heads/old ${none}`,
    `refs/heads/main ${second} refs/heads/main ${none}`,
    "",
  ]);
});

test("a hook manager's folder is left alone, and the lines that are printed work in it", ({ repo, sandbox }) => {
  repo.addRemote();
  repo.write({ ".husky/_/pre-commit": "generated\n" }).git("config", "core.hooksPath", ".husky/_");
  const before = repo.snapshot();
  const { stdout } = repo.review(["install", "--pre-push"]);
  expect(stdout).toContain("No hook was installed");
  expect(repo.snapshot()).toEqual(before);

  const [commit, push] = stdout.match(/(?<=^ {2})review .*/gm).map((line) => `#!/bin/sh\n${line}\n`);
  repo.stage({ "a.js": faulty("a") }).write({ ".husky/_/pre-commit": commit, ".husky/_/pre-push": push }, 0o755);
  const bin = sandbox.folder("bin").write({ review: `#!/bin/sh\nexec '${process.execPath}' '${ENTRY}' "$@"\n` }, 0o755);
  const env = { PATH: `${bin.path}${delimiter}${process.env.PATH}` };
  expectBlocked(repo.attempt(["commit", "-m", "Change"], { env }), "a.js:2");
  repo.git("commit", "-m", "Change");
  expectBlocked(repo.attempt(["push", "origin", "main"], { env }), "a.js:2");
});

test.for([
  ["the home folder", ".gitconfig", false],
  ["GIT_CONFIG_GLOBAL", "elsewhere", true],
])("a global hooks folder set through %s is not written to", ([, file, named], { repo, sandbox }) => {
  const [hooks, config] = [sandbox.folder("global-hooks"), sandbox.folder("home").at(file)];
  repo.git("config", "--file", config, "core.hooksPath", hooks.path);
  const { stdout } = repo.review(["install"], { env: named ? { GIT_CONFIG_GLOBAL: config } : {} });
  expect(stdout).toContain(`No hook was installed: git runs the hooks in ${hooks.path}`);
  expect([readdirSync(hooks.path), existsSync(repo.at(HOOK))]).toEqual([[], false]);
});

test("installing again repairs a script that gained CRLF and lost its execute bit", ({ repo }) => {
  const script = repo.install().read(HOOK);
  expect(script).toMatch(/^#!\/bin\/sh\n[^\r]*$/);
  repo.write({ [HOOK]: script.replaceAll("\n", "\r\n") });
  chmodSync(repo.at(HOOK), 0o644);
  expect(repo.install().read(HOOK)).toBe(script);
  expect(statSync(repo.at(HOOK)).mode & 0o777).toBe(0o755);
});

test("a missing hooks folder is made", ({ sandbox }) => {
  const repo = sandbox.repository("plain", "--template=").install();
  expectBlocked(repo.stage({ "a.js": faulty("a") }).commit(), "a.js:2");
});
