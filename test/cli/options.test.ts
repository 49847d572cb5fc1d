import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { splitLines } from "../../src/domain/text.js";
import { ENTRY, jsonLines } from "../support/folder.js";
import { expectBlocked, expectPassed } from "../support/outcomes.js";
import { edited, FAULT, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

const CONTRACT = ["version", "status", "model", "checks", "findings", "withheld", "skipped", "notReviewed", "stats"];

test("the JSON report has the contract's shape", ({ repo, sandbox }) => {
  const { status, stdout, stderr } = repo
    .stage({ "a.js": faulty("a"), "notes.md": "Text\n" })
    .review(["--format=json"]);
  expect([status, stderr]).toEqual([1, ""]);
  expect(JSON.parse(stdout)).toEqual({
    version: 1,
    status: "blocked",
    model: { name: "scripted", sha256: createHash("sha256").update(readFileSync(sandbox.modelFile)).digest("hex") },
    checks: expect.arrayContaining([
      { id: "correctness/question", rubric: "correctness", standing: "blocks" },
      { id: "simplicity/question", rubric: "simplicity", standing: "unmeasured" },
    ]),
    findings: [
      {
        id: expect.stringMatching(/^[0-9a-f]{10}$/),
        rubric: "correctness",
        check: "correctness/question",
        priority: "important",
        blocking: true,
        path: "a.js",
        side: "new",
        line: 2,
        endLine: 2,
        quote: "return price - tax;",
        frame: splitLines(faulty("a")).map((text, index) => ({ line: index + 1, text })),
        messages: [FAULT.message],
        evidence: [],
        verifiedBy: "model",
        suggestion: null,
      },
    ],
    withheld: [],
    skipped: [{ path: "notes.md", reason: "prose" }],
    notReviewed: [],
    // The scripted model counts a token an ask: four questions, the finding, its verdict and "no more".
    stats: { units: 1, cachedUnits: 0, tokensRead: 7, tokensWritten: 3, ms: expect.any(Number) },
  });
});

test.for([
  ["empty", 0, {}, {}],
  ["passed", 0, { "a.js": edited("a") }, {}],
  ["failed", 2, { "a.js": edited("a") }, { mishap: "throws" }],
  ["incomplete", 3, { "a.js": edited("a") }, { mishap: "runs out of time" }],
])(
  "a review that is %s exits with %i and still prints the whole report",
  ([status, exitCode, files, script], { repo, sandbox }) => {
    sandbox.script(script);
    const report = repo.stage(files).report("--budget", "600");
    expect(report).toMatchObject({ status, exitCode });
    expect(Object.keys(report)).toEqual(expect.arrayContaining(CONTRACT));
  },
);

test("the exit code survives a reader that has gone", ({ repo }) => {
  const script = '{ "$0" "$1"; echo "exit $?" >&2; } | true';
  expect(repo.stage({ "a.js": faulty("a") }).run("sh", ["-c", script, process.execPath, ENTRY]).stderr).toBe(
    "exit 1\n",
  );
});

test("--rubric runs only those rubrics, and without correctness nothing counts as reviewed", ({ repo, sandbox }) => {
  const messages = { simplicity: "When it runs, it repeats b.", efficiency: "When it runs, it wastes time." };
  sandbox.script({ faults: Object.entries(messages).map(([rubric, message]) => ({ ...FAULT, rubric, message })) });
  const two = repo.stage({ "a.js": faulty("a") }).report("--rubric", "correctness", "--rubric", "efficiency");
  expect(two).toMatchObject({ status: "passed", findings: [{ messages: [messages.efficiency] }] });
  const one = repo.report("--rubric", "simplicity", "--", "a.js");
  expect(one).toMatchObject({ status: "incomplete", findings: [{ messages: [messages.simplicity] }] });
});

test("--all shows what was withheld, and why", ({ repo, sandbox }) => {
  sandbox.script({ faults: [{ ...FAULT, upheld: false }] });
  expect(repo.stage({ "a.js": faulty("a") }).review().stdout).not.toContain(FAULT.message);
  const { status, stdout } = repo.review(["--all"]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/withheld {2}a\.js:2.*too low\.\n +because /s)]);
});

test("--trace records each prompt, answer and decision, and one reading of the unit", ({ repo }) => {
  const { units } = repo.stage({ "a.js": faulty("a") }).review(["--trace", "../trace.jsonl"]);
  const events = jsonLines(repo.read("../trace.jsonl"));
  const ofType = (wanted) => events.filter(({ type }) => type === wanted);
  expect(ofType("read").map(({ text }) => text)).toEqual(units);
  expect([ofType("choose").length, events.filter(({ readUnit }) => readUnit).length]).toEqual([4, 1]);
  expect(ofType("write")[0].answer).toBe(`2 important ${FAULT.message}`);
  expect(ofType("decision")).toMatchObject([{ shown: true, path: "a.js", line: 2 }]);
  expect(events.at(-1)).toMatchObject({ type: "result", status: "blocked" });
});

test("answers are reused, except under --no-cache or when the cache is damaged", ({ repo, sandbox }) => {
  const cache = ".git/review/answers";
  repo.stage({ "a.js": faulty("a") }).review(["--no-cache"]);
  expect(existsSync(repo.at(cache))).toBe(false);
  repo.review();
  sandbox.script({ faults: [] });
  expectBlocked(repo.review(), "a.js:2");
  expectPassed(repo.review(["--no-cache"]), "a.js");
  for (const folder of [cache, ".git/review/passes"]) {
    for (const name of readdirSync(repo.at(folder))) repo.write({ [`${folder}/${name}`]: "{" });
  }
  expectPassed(repo.review(), "a.js");
});

test("--model wins over REVIEW_MODEL", ({ repo, sandbox }) => {
  repo.stage({ "a.js": edited("a") });
  expectPassed(repo.review(["--model", sandbox.modelFile], { env: { REVIEW_MODEL: "absent" } }), "a.js");
});

test("--help and --version work outside a repository", ({ sandbox }) => {
  const outside = sandbox.folder("outside");
  expect(outside.review(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Exit codes:") });
  expect(outside.review(["--version"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
});
