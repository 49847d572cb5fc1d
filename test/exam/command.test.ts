import { expect } from "vitest";
import { expectBlocked, expectRefusal } from "../support/outcomes.js";
import { clean } from "../support/samples.js";
import { test } from "../support/sandbox.js";

const LEAD = "correctness/stale-caller";
const CALLER = { "use.js": 'import { a } from "./a.js";\n\na(1, 2);\n' };

function exam(repo, ...args) {
  const { status, stdout, stderr } = repo.review(["exam", "--format", "json", ...args]);
  expect(stdout, stderr).not.toBe("");
  const [result] = JSON.parse(stdout).models;
  return { status, ...result, lead: result.checks.find(({ id }) => id === LEAD) };
}

test("history lists what would have been blocked, and the hook follows the standing", ({ repo }) => {
  repo.configure({ block: [] }).install().save(CALLER);
  const broken = repo.save({ "a.js": clean("renamed") }, "Rename a");
  repo.save({ "a.js": clean("a") });

  const replayed = exam(repo, "--history");
  expect(replayed.wouldBlock).toMatchObject([{ commit: broken, subject: "Rename a", findings: [{ check: LEAD }] }]);
  expect(replayed.lead.standing).toBe("advises");
  expect(repo.stage({ "a.js": clean("again") }).report()).toMatchObject({
    status: "passed",
    findings: [{ check: LEAD }],
  });

  expect(exam(repo, "--true-catch", broken.slice(0, 8)).lead.standing).toBe("blocks");
  expectBlocked(repo.commit(), "a.js:1");
  expect(exam(repo, "--false-block", broken).lead.standing).toBe("advises");
});

test("labelled commits are read from their clones, and a missing clone is counted apart", ({ sandbox, repo }) => {
  const base = repo.save(CALLER);
  const head = repo.save({ "a.js": clean("renamed") });
  const defect = {
    path: "a.js",
    lines: [1, 1],
    rubric: "correctness",
    summary: "use.js still imports the old name.",
    keywords: ["imports"],
  };
  const found = { id: "found", repo: "owner/repo", kind: "introduced", base, head, paths: ["a.js"], defects: [defect] };
  const absent = { id: "absent", repo: "owner/absent", kind: "clean", base, head, paths: [] };
  repo.write({ "../cases.jsonl": [found, absent].map((record) => JSON.stringify(record)).join("\n") });

  const { status, lead, cases } = exam(
    repo,
    "--cases",
    "../cases.jsonl",
    "--repos",
    sandbox.path,
    "--html",
    "../exam.html",
  );
  expect(lead.commits).toMatchObject({ recall: { count: 1, of: 1 }, failed: 1, cleanBlocked: { of: 0 } });
  expect(cases.failed).toEqual([{ id: "absent", error: expect.stringContaining("no clone of owner/absent") }]);
  expect(status).toBe(3);
  expect(repo.read("../exam.html")).toContain("Real commits");
});

test("a damaged scorecard is named, never passed over", ({ sandbox, repo }) => {
  sandbox.folder("review-home").write({ "scorecards/any-model.json": "{" });
  expectRefusal(repo.stage({ "a.js": clean("x") }).review(), /scorecard .*any-model\.json cannot be read/);
});

test.for([
  [["--history", "many"], /--history takes a whole number/],
  [["--cases", "absent.jsonl"], /absent\.jsonl does not exist/],
  [["--html", "no/such/page.html"], /cannot be written/],
  [["--true-catch", "nothing"], /"nothing" is not a commit/],
])("exam %j is refused", ([args, words], { repo }) => {
  expectRefusal(repo.review(["exam", ...args]), words);
});
