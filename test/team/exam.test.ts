import { expect } from "vitest";
import { hashOf } from "../../src/domain/hash.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { rubricsToExamine } from "../../src/team/cases.js";
import { test } from "../support/sandbox.js";
import { BREACH, logging, reviewIn, script } from "./in-process.js";
import { casesFor, RUBRIC, sitExam } from "./measured.js";

const standingIn = async (repo) => (await reviewIn(repo)).checks.find(({ id }) => id === "team/logging").standing;

const history = (amount, path) =>
  Array.from({ length: amount }, (_, n) => {
    const id = hashOf(path, n);
    const open = async () => memoryChange({}, { [path]: "select 1;\n" });
    return { id, key: id.slice(0, 12), digest: id, source: "ours", real: true, defects: [], commit: { id }, open };
  });

test("a rubric earns advice on its own cases, and loses it when its text changes", async ({ repo }) => {
  script([BREACH]);
  repo.configure({ block: [] }).stage({ ...RUBRIC, ...casesFor(2, 5), "src/c.js": logging("c") });
  const before = await reviewIn(repo);
  expect(before.skipped.filter(({ reason }) => reason === "exam case")).toHaveLength(7);
  expect(await sitExam(repo)).toMatchObject({ standing: "advises", recall: { count: 2, of: 2 } });
  expect(await standingIn(repo)).toBe("advises");
  expect(await standingIn(repo.write({ ".review/rubrics/logging.md": "Use a logger." }))).toBe("unmeasured");
});

test("it earns blocking only on real commits within its scope", async ({ repo }) => {
  script([BREACH]);
  repo.write({ ...RUBRIC, ...casesFor(2, 5) });
  expect(await sitExam(repo, history(3, "db/a.sql"))).toMatchObject({ standing: "advises", blockedCommits: { of: 0 } });
  expect((await sitExam(repo, history(189, "src/a.sql"))).standing).toBe("blocks");
});

test("a model that cannot apply it has it switched off", async ({ repo }) => {
  script([]);
  expect((await sitExam(repo.write({ ...RUBRIC, ...casesFor(2, 5) }))).standing).toBe("off");
});

test("too few cases are not held against it, and cases outside its scope are named", async ({ sandbox }) => {
  const folder = sandbox.folder("root").write({ ...RUBRIC, ...casesFor(1, 5) });
  expect(await rubricsToExamine(folder.path)).toEqual({
    rubrics: [],
    notes: [expect.stringContaining("at least 2 seeded")],
  });
  await expect(rubricsToExamine(folder.write(casesFor(2, 5, "a.js")).path)).rejects.toThrow("does not cover");
});

test("a replacement sits our cases within its scope too", async ({ sandbox }) => {
  const text = "---\nreplace: true\npaths: '*.py'\n---\nFind bugs.";
  const { rubrics } = await rubricsToExamine(
    sandbox.folder("root").write({ ".review/rubrics/correctness.md": text }).path,
  );
  expect(rubrics[0].cases.length).toBeGreaterThan(10);
  expect(rubrics[0].cases.filter(({ id }) => !id.startsWith("py-"))).toEqual([]);
});
