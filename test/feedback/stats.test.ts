import { appendFileSync, readdirSync } from "node:fs";
import { expect } from "vitest";
import { gatherStats } from "../../src/feedback/stats.js";
import { clean, edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { counts, judgeStaged, open, reviewIn } from "./support.js";

test("a finding counts once, and is open until its line goes", async ({ repo }) => {
  await reviewIn(repo.stage({ "a.js": faulty("a") }));
  const [journal] = readdirSync(repo.at(".git/review/shown"));
  appendFileSync(repo.at(`.git/review/shown/${journal}`), '\n{"version":1,"eve');
  await judgeStaged(repo.stage({ "a.js": `\n${faulty("a")}` }), { verdict: "accepted" });
  expect(await counts(repo)).toEqual({ shown: 1, open: 1, accepted: 1 });
  repo.save({ "a.js": edited("a") });
  expect(await counts(repo)).toEqual({ shown: 1, fixed: 1, accepted: 1 });
});

test("a blocker that was committed is bypassed, whatever later reviews say, and advice stays open", async ({
  repo,
}) => {
  await reviewIn(repo.stage({ "a.js": faulty("a") }));
  repo.save({ "a.js": `${clean("other")}${faulty("a")}` });
  await reviewIn(repo.stage({ "a.js": clean("a"), "b.js": faulty("b") }), { standing: "advises" });
  repo.save({});
  expect(await counts(repo)).toEqual({ shown: 2, bypassed: 1, open: 1 });
});

test("a line that a finished review no longer faults is fixed, though it is committed unchanged", async ({ repo }) => {
  await reviewIn(repo.stage({ "a.js": faulty("a") }));
  await reviewIn(repo, { budgetMs: 0 });
  expect(await counts(repo)).toEqual({ shown: 1, open: 1 });
  await reviewIn(repo.stage({ "a.js": faulty("a").replace("{\n", "{\n  tax = -tax;\n") }), { faults: [] });
  repo.save({});
  expect(await counts(repo)).toEqual({ shown: 1, fixed: 1 });
});

test("a blocked push is bypassed once the remote has the line", async ({ repo }) => {
  repo.addRemote();
  repo.git("push", "origin", "main");
  const base = repo.head();
  const refLines = `refs/heads/main ${repo.save({ "a.js": faulty("a") })} refs/heads/main ${base}\n`;
  await reviewIn(repo, { selection: { kind: "push", remote: "origin", refLines } });
  expect(await counts(repo)).toEqual({ shown: 1, open: 1 });
  repo.git("push", "origin", "main");
  expect(await counts(repo)).toEqual({ shown: 1, bypassed: 1 });
});

test("comments count as dismissals, and three of those give the setting", async ({ repo }) => {
  await reviewIn(repo.stage({ "a.js": faulty("a"), "b.js": faulty("b"), "c.js": faulty("c") }));
  repo.stage({
    "a.js": faulty("a").replace("tax;", "tax; // review-ignore"),
    "b.js": faulty("b").replace("{\n", "{\n  // review-ignore\n"),
  });
  await reviewIn(repo);
  expect((await gatherStats(await open(repo))).setting).toBeNull();
  await judgeStaged(repo);
  expect(await gatherStats(await open(repo))).toMatchObject({
    checks: [{ shown: 3, dismissed: 3, noisy: true }],
    setting: "off: [correctness/question]",
  });
});
