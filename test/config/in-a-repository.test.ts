import { existsSync } from "node:fs";
import { expect } from "vitest";
import { expectBlocked, expectPassed, expectRefusal } from "../support/outcomes.js";
import { FAULT, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

test("a repository's configuration never runs code", ({ repo }) => {
  const script = `require("node:fs").writeFileSync(${JSON.stringify(repo.at("ran"))}, "");`;
  const scripts = [".reviewrc.js", ".reviewrc.cjs", "review.config.js", ".config/config.js", "imported.cjs"];
  const imports = JSON.stringify({ $import: repo.at("imported.cjs") });
  repo.stage({ "a.js": faulty("a") }).write(Object.fromEntries(scripts.map((name) => [name, script])));
  repo.write({ ".config/config.json": imports, "package.json": `{ "cosmiconfig": ${imports}, "review": ${imports} }` });
  expectBlocked(repo.review(), "a.js:2");
  expectRefusal(repo.write({ ".reviewrc": imports }).review(), 'unknown key "$import"');
  expectRefusal(
    repo.write({ ".reviewrc": `strict: !!js/function 'function () { ${script} }'` }).review(),
    "unknown tag",
  );
  expect(existsSync(repo.at("ran"))).toBe(false);
});

test("a repository cannot choose the model", ({ repo }) => {
  expectRefusal(repo.configure({ model: "hf:user/repo/file.gguf" }).review(), 'unknown key "model"');
});

test("only the file at the root counts, whatever lies above or below it", ({ repo }) => {
  repo.stage({ "src/c.js": faulty("c") });
  repo.write({ "../.reviewrc": "wrong", "src/.reviewrc": "wrong", "src/package.json": '{ "type": "commonjs" }' });
  expectBlocked(repo.folder("src").review(), "src/c.js:2");
});

test("ignored paths are skipped and named", ({ repo }) => {
  const names = ["db/query.sql", "src/gen/c.js", "src/gen.js", "test/fixtures/d.js"];
  repo.configure({ ignore: ["fixtures/", "*.sql", "/src/gen"] });
  const { skipped, findings } = repo.stage(Object.fromEntries(names.map((name) => [name, faulty("f")]))).report();
  expect(findings.map(({ path }) => path)).toEqual(["src/gen.js"]);
  expect(skipped).toEqual(names.toSpliced(2, 1).map((path) => ({ path, reason: "ignored by the configuration" })));
});

test("a team's own hedge keeps a claim from blocking", ({ repo, sandbox }) => {
  sandbox.script({ faults: [{ ...FAULT, message: "When tax is due, the total is on occasion too low." }] });
  expectBlocked(repo.stage({ "a.js": faulty("a") }).review(), "a.js:2");
  expectPassed(repo.configure({ hedges: ["on occasion"] }).review());
});
