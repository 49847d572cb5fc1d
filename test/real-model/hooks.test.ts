import { readdirSync } from "node:fs";
import { beforeAll, expect, vi } from "vitest";
import { jsonLines } from "../support/folder.js";
import { expectBlocked } from "../support/outcomes.js";
import { clean, edited } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { smollm } from "./models.js";

let model;
beforeAll(async () => {
  model = await smollm();
});

function useRealModel() {
  vi.stubEnv("NODE_OPTIONS", undefined);
  vi.stubEnv("REVIEW_MODEL", model.path);
}

test("a real commit and a real push go through the hooks, with the model loaded", async ({ repo, remote }) => {
  useRealModel();
  // This model's questions are off by its scorecard. Granting them blocking makes them run.
  repo.configure({ block: ["correctness", "efficiency"], strict: true, budget: { commit: 200, push: 200 } });
  const answers = () => readdirSync(repo.at(".git/review/answers")).length;

  const committed = repo.stage({ "a.js": edited("a") }).commit();
  expect(committed.output).toMatch(/review: passed · .*1 unit · .*smollm2-135m/);
  expect([committed.status, answers()]).toEqual([0, 1]);

  const head = repo.save({ "b.js": edited("b") });
  const pushed = repo.push("origin", "main");
  expect(pushed.output).toMatch(/review: passed · .*2 units, 1 cached · .*smollm2-135m/);
  expect([remote.git("rev-parse", "main"), answers()]).toEqual([head, 2]);
});

test("the trace shows four questions on one reading, and the cache gives the same report", async ({ repo }) => {
  useRealModel();
  repo.configure({ block: [] }).stage({ "a.js": edited("a") });
  const fresh = repo.report("--all", "--trace", "../trace.jsonl");
  const trace = jsonLines(repo.read("../trace.jsonl"));
  expect(trace.filter(({ type }) => type === "choose").map(({ readUnit }) => readUnit)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(trace.filter(({ readUnit }) => readUnit)).toHaveLength(1);

  const cached = repo.report("--all");
  expect(cached.stats).toMatchObject({ cachedUnits: 1, tokensRead: 0 });
  expect({ ...cached, stats: null }).toEqual({ ...fresh, stats: null });
});

test("with default settings, a stale caller stops a real commit and its fix goes through", async ({ repo }) => {
  useRealModel();
  const caller = (name) => `import { ${name} } from "./a.js";\n\nexport const price = ${name}(1, 2);\n`;
  repo.save({ "use.js": caller("a") });
  repo.configure({ block: [] }).install();

  const stopped = repo.stage({ "a.js": clean("total") }).commit();
  expectBlocked(stopped, "a.js:1");
  expect(stopped.output).toMatch(/use\.js:\d.*checked against the code/s);

  const fixed = repo.stage({ "use.js": caller("total") }).commit();
  expect(fixed.output).toMatch(/review: passed · pattern checks only/);
  expect(fixed.status).toBe(0);
});
