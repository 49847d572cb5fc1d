import { readdirSync, rmSync } from "node:fs";
import { expect } from "vitest";
import { clean, edited, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

const verdictOf = ({ status, checks, findings, withheld, skipped, notReviewed }) => ({
  status,
  checks,
  findings,
  withheld,
  skipped,
  notReviewed,
});

/** The report from the cache, once it is known to say what a fresh one does. */
function cachedReport(repo) {
  const cached = repo.report();
  expect(verdictOf(cached)).toEqual(verdictOf(repo.report("--no-cache")));
  return cached;
}

test("the cache follows a caller in another file as it is fixed, and another as it is added", ({ repo }) => {
  const caller = (name) => `import { ${name} } from "./a.js";\n\nexport const total = ${name}(1, 2);\n`;
  const isAboutA = (unit) => unit.includes("Change to a.js");
  const blockers = ({ findings }) => findings.filter(({ blocking }) => blocking).flatMap(({ evidence }) => evidence);
  repo.save({ "one.js": caller("a") });

  const first = repo.stage({ "a.js": clean("sum") }).report();
  expect(first.units.some(isAboutA)).toBe(true);
  expect(blockers(first)).toContainEqual(expect.objectContaining({ path: "one.js" }));

  const fixed = cachedReport(repo.stage({ "one.js": caller("sum") }));
  expect(fixed.status).toBe("passed");
  expect(fixed.units.some(isAboutA)).toBe(false);

  repo.stage({ "two.js": caller("a") }).git("commit", "-m", "Another caller", "two.js");
  const added = cachedReport(repo);
  expect(blockers(added)).toContainEqual(expect.objectContaining({ path: "two.js" }));
  expect(added.units.some(isAboutA)).toBe(false);
});

test("after a blocked commit of ten functions, only the one that was mended is read again", ({ repo }) => {
  const names = Array.from({ length: 10 }, (_, index) => `sum${index}`);
  const file = (fourth) => ({
    "sums.js": names.map((name, index) => (index === 3 ? fourth : edited)(name)).join("\n"),
  });
  repo.save({ "sums.js": names.map(clean).join("\n") });
  const blocked = repo.install().stage(file(faulty)).commit();
  expect([blocked.status, blocked.units.length]).toEqual([1, 10]);

  // One line longer, which also moves the six functions below it.
  const mended = (name) => edited(name).replace("  return", "  tax ??= 0;\n  return");
  const { units, stats, status } = cachedReport(repo.stage(file(mended)));
  expect({ status, cachedUnits: stats.cachedUnits }).toEqual({ status: "passed", cachedUnits: 9 });
  expect(units).toEqual([expect.stringContaining("in sum3:")]);
});

test("a retry, an amend, a rebase and the push read nothing again", ({ repo, remote: _ }) => {
  repo.git("checkout", "-b", "topic");
  expect(repo.stage({ "a.js": edited("a") }).commit().units).toHaveLength(1);
  repo.git("reset", "--soft", "HEAD^");
  const [retry, amend] = [repo.commit(), repo.commit("--amend")];

  repo.git("checkout", "main");
  repo.save({ "a.js": `// A line that moves the rest.\n\n${clean("a")}` });
  repo.git("push", "origin", "main");
  repo.git("rebase", "main", "topic");
  const push = repo.push("origin", "topic");
  for (const step of [retry, amend, push]) expect(step).toMatchObject({ status: 0, units: [] });
  expect(push.stderr).toContain("1 unit, 1 cached");
});

test("a whole pass is reused only while every file, setting and option is as it was", ({ repo }) => {
  const first = repo.stage({ "a.js": faulty("a") }).report();
  // With the answers gone, any pass that runs has to ask the model.
  const again = (...args) => {
    rmSync(repo.at(".git/review/answers"), { recursive: true, force: true });
    return repo.report(...args);
  };
  for (const args of [[], ["--working"]]) expect(again(...args)).toMatchObject({ ...verdictOf(first), units: [] });

  expect(again("--all").units).toHaveLength(1);
  expect(again("--rubric", "efficiency").findings).toEqual([]);
  repo.configure({ overrides: [{ paths: ["a.js"], advise: ["correctness"] }] });
  expect(again().status).toBe("passed");
  repo.configure({ ignore: ["a.js"] });
  expect(again().status).toBe("empty");
  repo.configure();
  expect(again().status).toBe("blocked");

  repo.write({ ".git/info/exclude": ".reviewrc\nREVIEW.md\n" });
  for (const rule of ["Never subtract tax.\n", "Always subtract tax.\n"]) {
    repo.write({ "REVIEW.md": rule });
    expect(again().units).toHaveLength(1);
  }
  repo.stage({ "b.js": edited("b") });
  expect(again("--", "a.js").units).toHaveLength(1);
  // Only the changed file is chosen, so the trees alone tell this from the last.
  repo.stage({ "b.js": faulty("b") });
  expect(again("--", "a.js").units).toHaveLength(1);

  repo.review(["dismiss", first.findings[0].id]);
  expect(again("--", "a.js")).toMatchObject({ status: "passed", units: [] });
  for (const name of readdirSync(repo.at(".git/review/passes"))) repo.write({ [`.git/review/passes/${name}`]: "{" });
  expect(again("--", "a.js").units).toHaveLength(1);
});

test("a pass outlasts commits to other files, unless it read, listed or searched for what they changed", ({ repo }) => {
  const caller = (name) => `import { ${name} } from "./a.js";\n\nexport const total = ${name}(1, 2);\n`;
  repo.save({ "one.js": caller("a"), "two.js": clean("two"), "notes.txt": "One.\n" });
  repo.stage({ "a.js": clean("sum") }).report();
  const after = (path, text) => {
    repo.stage({ [path]: text }).git("commit", "-m", "Upstream", path);
    // With the answers gone, any pass that runs has to ask the model.
    rmSync(repo.at(".git/review/answers"), { recursive: true, force: true });
    const { status, units } = cachedReport(repo);
    return { status, wasReused: units.length === 0 };
  };
  expect(after("notes.txt", "Two.\n")).toEqual({ status: "blocked", wasReused: true });
  // It still holds the word `a`, so only its text tells that it was mended.
  expect(after("one.js", caller("sum"))).toEqual({ status: "passed", wasReused: false });
  expect(after("two.js", clean("other"))).toEqual({ status: "passed", wasReused: true });
  expect(after("docs/new.py", "NEW = 1\n")).toEqual({ status: "passed", wasReused: true });
  // It was never read, so only the search tells that it is now a caller.
  expect(after("two.js", caller("a"))).toEqual({ status: "blocked", wasReused: false });
});

test("a new file that takes over an import ends a saved pass", ({ repo }) => {
  repo.save({ "lib/index.js": "export function load(name) {\n  return name;\n}\n" });
  repo.stage({ "a.js": 'import { load } from "./lib";\n\nload("one");\n' }).report();
  repo.stage({ "lib.js": "export async function load(path) {}\n" }).git("commit", "-m", "Upstream", "lib.js");
  expect(cachedReport(repo).units).toEqual([expect.stringContaining("From lib.js:")]);
});

test("no attribute hides a caller, so none can make a saved pass differ from a fresh one", ({ repo }) => {
  repo.save({ "one.js": 'import { a } from "./a.js";\n\na(1, 2);\n' });
  repo.stage({ "a.js": clean("sum") }).write({ ".git/info/attributes": "one.js binary\n" });
  expect(repo.report().status).toBe("blocked");
  expect(cachedReport(repo.write({ ".git/info/attributes": "" })).status).toBe("blocked");
});

test("a pass with a gap is reused, unless the gap was for lack of time", ({ repo }) => {
  repo.stage({ "a.js": edited("a"), "b.js": `${clean("b")}\n${"start();\n".repeat(50)}f(${"1, ".repeat(400)});\n` });
  expect(repo.report("--budget", "0.001").status).toBe("incomplete");
  expect(repo.report()).toMatchObject({ notReviewed: [{ reason: expect.stringContaining("longer than") }] });
  rmSync(repo.at(".git/review/answers"), { recursive: true });
  expect(cachedReport(repo)).toMatchObject({ status: "incomplete", units: [] });
});
