import { readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { expect } from "vitest";
import { readFeedback } from "../../src/feedback/store.js";
import { judge, undo } from "../../src/feedback/verdicts.js";
import { clean, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { judgeStaged, open, reviewIn } from "./support.js";

const MINE = { verdict: "dismissed", scope: "personal" };
const AGAINST_MAIN = { selection: { kind: "base", ref: "main" } };

test("a dismissal holds across a line shift, an amend and a rebase, until it is undone", async ({ repo }) => {
  repo.git("switch", "-c", "topic");
  const [{ finding }] = await judgeStaged(repo.stage({ "a.js": faulty("a") }), { reason: "It is a refund" });
  repo.git("commit", "-m", "Refund");
  repo.stage({ "a.js": `const rate = 2;\n\n${faulty("a")}` }).git("commit", "--amend", "--no-edit");
  repo.git("switch", "main");
  repo.save({ "c.js": clean("c") });
  repo.git("rebase", "main", "topic");
  expect(await reviewIn(repo, AGAINST_MAIN)).toMatchObject({
    status: "passed",
    findings: [],
    withheld: [{ id: finding.id, line: 4, blocking: false, reason: "it was dismissed in this clone: It is a refund" }],
  });
  await undo(await open(repo), [finding.id.slice(0, 4)], "dismissed");
  expect((await reviewIn(repo, AGAINST_MAIN)).status).toBe("blocked");
});

test("a record has the whole finding and where to replay it, and the later verdict wins", async ({ repo }) => {
  const [{ finding }] = await judgeStaged(repo.stage({ "a.js": faulty("a") }));
  const repository = await open(repo);
  await judge(repository, [finding.id], { ...MINE, verdict: "accepted" });
  const [oldBlob, blob] = repo.git("rev-parse", "HEAD:a.js", ":a.js").split("\n");
  const anchor = { base: repo.head(), head: null, oldBlob, blob, path: "a.js", line: 2, quote: "return price - tax;" };
  const { findings } = await reviewIn(repo);
  expect((await readFeedback(repository)).records).toMatchObject([
    { verdict: "accepted", finding: findings[0], anchor },
  ]);
  await expect(judge(repository, [finding.id, "../../x"], MINE)).rejects.toThrow(/No review here has shown/);
  expect((await readFeedback(repository)).records).toMatchObject([{ verdict: "accepted" }]);
});

test("two branches that dismiss one finding for the team merge cleanly, and nothing is staged", async ({ repo }) => {
  for (const branch of ["one", "two"]) {
    repo.git("switch", "-c", branch, "main");
    await judgeStaged(repo.stage({ "a.js": faulty("a") }), { scope: "team", reason: `Said on ${branch}` });
    expect(repo.git("status", "--short")).toBe("M  a.js\n?? .review/");
    repo.save({});
  }
  repo.git("merge", "one");
  expect((await readFeedback(await open(repo))).records.map(({ reason }) => reason)).toEqual([
    "Said on one",
    "Said on two",
  ]);
  repo.git("switch", "main");
  const pushed = await reviewIn(repo, { selection: { kind: "commit", revision: "one" } });
  expect(pushed).toMatchObject({
    status: "passed",
    withheld: [{ reason: "it was dismissed for the team: Said on one" }],
  });
  expect(pushed.skipped).toMatchObject([{ reason: "data" }]);
});

test("against a base, what the branch dismisses itself stays in sight until the base has it", async ({ repo }) => {
  repo.git("switch", "-c", "topic");
  await judgeStaged(repo.stage({ "a.js": faulty("a") }), { scope: "team", reason: "A refund" });
  repo.save({ "b.js": faulty("b").replace("tax;", "tax; // review-ignore: a rebate") });
  const report = await reviewIn(repo, AGAINST_MAIN);
  expect(report).toMatchObject({ status: "passed", withheld: [] });
  expect(report.findings.map(({ messages }) => messages.at(-1))).toEqual([
    "This would block, but the change itself dismisses it for the team: A refund",
    "This would block, but the change itself dismisses it by the review-ignore comment on line 2: a rebate",
  ]);
  repo.git("switch", "main");
  repo.git("checkout", "topic", "--", ".review");
  repo.save({});
  repo.git("switch", "topic");
  expect(await reviewIn(repo, AGAINST_MAIN)).toMatchObject({
    findings: [{ path: "b.js" }],
    withheld: [{ path: "a.js" }],
  });
});

test("a damaged or newer record is named and kept, and one saved with a BOM and CRLF holds", async ({ repo }) => {
  const [{ file }] = await judgeStaged(repo.stage({ "a.js": faulty("a") }), { scope: "team" });
  const text = repo.read(file);
  const bad = {
    [`${file}.cut.jsonl`]: text.slice(0, 99),
    [`${file}.new.jsonl`]: text.replace('"version":1', '"version":2'),
  };
  repo.write({ ...bad, [file]: `\ufeff${text.replace("\n", "\r\n")}` });
  const { status, withheld } = await reviewIn(repo);
  expect(status).toBe("passed");
  await undo(await open(repo), [withheld[0].id], "dismissed");
  expect(await readFeedback(await open(repo))).toEqual({ records: [], unreadable: Object.keys(bad) });
});

test("a linked folder is neither read nor written", async ({ repo, sandbox }) => {
  const [{ file, finding }] = await judgeStaged(repo.stage({ "a.js": faulty("a") }));
  const outside = sandbox.folder("outside").write({ "dismissed/x.jsonl": repo.read(file) });
  const repository = await open(repo);
  await undo(repository, [finding.id], "dismissed");
  symlinkSync(outside.path, repo.at(".review"));
  expect((await reviewIn(repo)).status).toBe("blocked");
  await expect(judge(repository, [finding.id], { ...MINE, scope: "team" })).rejects.toThrow(/is a symbolic link/);
  expect(readdirSync(outside.at("dismissed"))).toEqual(["x.jsonl"]);
});

test("a git folder that takes no files fails a dismissal plainly, and no review", async ({ repo }) => {
  const { findings } = await reviewIn(repo.stage({ "a.js": faulty("a") }));
  // Unlike a mode, a file in a folder's place stops root too.
  writeFileSync(repo.at(".git/review/feedback"), "");
  await expect(judge(await open(repo), [findings[0].id], MINE)).rejects.toThrow(/could not be changed/);
  rmSync(repo.at(".git/review"), { recursive: true });
  writeFileSync(repo.at(".git/review"), "");
  expect((await reviewIn(repo)).findings).toEqual(findings);
});

test("a dismissed finding makes room for the next one of an unmeasured check", async ({ repo }) => {
  repo.stage(Object.fromEntries([..."cdefg"].map((name) => [`${name}.js`, faulty(name)])));
  const showThenDismiss = async (count) => {
    const { findings, withheld } = await reviewIn(repo, { standing: "unmeasured" });
    const ids = findings.slice(-count).map(({ id }) => id);
    await judge(await open(repo), ids, { verdict: "dismissed", scope: "personal" });
    return [findings, withheld].map((list) =>
      list
        .map(({ path }) => path[0])
        .sort()
        .join(""),
    );
  };
  expect(await showThenDismiss(1)).toEqual(["cde", "fg"]);
  expect(await showThenDismiss(1)).toEqual(["cdf", "eg"]);
  expect(await showThenDismiss(2)).toEqual(["cdg", "ef"]);
  expect(await showThenDismiss(1)).toEqual(["c", "defg"]);
});
