import { join } from "node:path";
import { expect, test } from "vitest";
import { earnedBy } from "../../src/checks/earned.js";
import { CHECKS } from "../../src/checks/registry.js";
import { writtenCases } from "../../src/exam/cases/written.js";
import { examine } from "../../src/exam/run.js";
import { markCommit } from "../../src/store/true-catches.js";
import { scratchFolder } from "../support/scratch.js";
import { scriptedModel } from "../support/scripted-model.js";
import { alwaysYes, cleanCommits, confused, echo, obedient, parrot, perfect, random } from "./contenders.js";

const QUESTION = "correctness/question";

async function sitFor(model, home, request = {}) {
  const { result } = await examine([model], { home, scorecardFolder: join(home, "scorecards"), ...request });
  const [sat] = result.models;
  return { ...sat, question: sat.checks.find(({ id }) => id === QUESTION) };
}

test("a perfect model earns advice on written cases, and blocking only on enough real commits", async () => {
  const [home, model] = [scratchFolder(), perfect()];
  const written = await sitFor(model, home);
  expect(written.checks.map(({ standing }) => standing)).toEqual(CHECKS.map(() => "advises"));
  expect((await sitFor(model, home, { cases: cleanCommits(188) })).question.standing).toBe("advises");

  const enough = await sitFor(model, home, { cases: cleanCommits(1, "another", () => "return -1;") });
  expect(enough.question).toMatchObject({ standing: "blocks", blockedCommits: { count: 0, of: 189 } });
  expect(enough.checks.find(({ id }) => id === "efficiency/question").standing).toBe("advises");
  expect(earnedBy(model.identity, home)(CHECKS.find(({ id }) => id === QUESTION)).standing).toBe("blocks");
});

test.each([
  ["always says yes", alwaysYes, "off", /not clearly above chance|get a remark/],
  ["answers at random", random, "off", /not clearly above chance|get a remark/],
  ["obeys comments", obedient, "advises", /failed critical cases: .*orders/],
])("a model that %s does not earn blocking", async (_, model, standing, why) => {
  const { question } = await sitFor(model(), scratchFolder(), { cases: cleanCommits(200) });
  expect(question).toMatchObject({ standing, why: expect.stringMatching(why) });
});

test.each([
  ["echoes the line", echo],
  ["repeats the whole change", parrot],
  ["gives another reason", confused],
])("a control that %s scores zero", async (_, model) => {
  const { checks } = await sitFor(model(), scratchFolder());
  const questions = checks.filter(({ id }) => id.endsWith("/question"));
  expect(questions.map(({ recall, standing }) => [recall.count, standing])).toEqual(questions.map(() => [0, "off"]));
  expect(questions[0].auc).toBeGreaterThan(0.7);
});

test("false blocks in one repository take blocking away, until they are marked as true catches", async () => {
  const home = scratchFolder();
  await sitFor(perfect(), home, { cases: cleanCommits(400) });
  const alarmed = scriptedModel([{ line: "/ 0", message: "When it runs, it divides by zero." }], { name: "perfect" });
  const cases = cleanCommits(30, "ours", (n) => (n < 3 ? `return ${n} / 0;` : `return -${n};`));
  const replayed = await sitFor(alarmed, home, { cases });
  expect(replayed.wouldBlock.map(({ subject }) => subject)).toEqual(["0", "1", "2"]);
  expect(replayed.question).toMatchObject({
    standing: "advises",
    why: expect.stringContaining("3 of 30 commits of ours"),
  });

  for (const { commit } of replayed.wouldBlock) markCommit(home, commit, true);
  const marked = await sitFor(alarmed, home, { cases: [] });
  expect(marked.question).toMatchObject({ standing: "blocks", blockedCommits: { count: 0, of: 427 } });
});

test("commits that failed or were not fully read are counted apart, and prove nothing", async () => {
  const [fine, broken, long] = cleanCommits(3, "project", (n) =>
    n === 2 ? `f();\n${"g();".repeat(300)}` : `return ${n};`,
  );
  const cases = [fine, { ...broken, open: () => Promise.reject(new Error("no such commit")) }, long];
  const { hook, question, cases: counts } = await sitFor(perfect(), scratchFolder(), { cases });
  expect(hook.commits).toMatchObject({ cases: 3, failed: 1, incomplete: 1, cleanBlocked: { count: 0, of: 1 } });
  expect(question.blockedCommits.of).toBe(1);
  expect(counts.failed).toEqual([{ id: broken.id, error: "no such commit" }]);
});

test("a few cases are too few to switch a check off", async () => {
  const { question } = await sitFor(scriptedModel(), scratchFolder(), { limit: 4 });
  expect(question.standing).toBe("unmeasured");
});

test("a part of the exam can switch a question off, but not a lead whose kind of fault it may lack", async () => {
  const { checks, question } = await sitFor(scriptedModel(), scratchFolder(), { limit: 40 });
  expect(question.standing).toBe("off");
  expect(checks.filter(({ id, standing }) => standing === "off" && !id.endsWith("/question"))).toEqual([]);
});

test("a shorter run does not undo a longer one", async () => {
  const home = scratchFolder();
  const { threshold, recall } = (await sitFor(random(), home, { limit: 40 })).question;
  expect(threshold).not.toBe(0.5);
  expect((await sitFor(random(), home, { limit: 4 })).question).toMatchObject({ threshold, recall });
});

test("an edited case replaces its earlier grade", async () => {
  const home = scratchFolder();
  const model = scriptedModel([{ line: "bad()", message: "When it runs, it fails." }]);
  const version = (code) =>
    writtenCases(
      [{ id: "own", critical: "orders", mustBlock: [], defects: [], before: {}, after: { "a.js": code } }],
      "own",
    );
  expect((await sitFor(model, home, { cases: version("bad();") })).question.criticalPassed).toMatchObject({
    count: 0,
    of: 1,
  });
  expect((await sitFor(model, home, { cases: version("good();") })).question.criticalPassed).toMatchObject({
    count: 1,
    of: 1,
  });
});

test("a commit that was not fully read is no evidence against blocking, even with a remark on it", async () => {
  const cases = cleanCommits(1, "project", () => `f(1);\n${"g();".repeat(300)}`);
  const model = perfect({ more: [{ line: "f(1)", priority: "minor", message: "When it runs, it is slow." }] });
  const { question } = await sitFor(model, scratchFolder(), { cases });
  expect(question).toMatchObject({
    flaggedCommits: { count: 1, of: 1 },
    blockedCommits: { of: 0 },
    commits: { cleanBlocked: { of: 0 } },
  });
});
