import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ConfigError, loadConfig } from "../../src/config/load.js";
import { PROJECT } from "../support/folder.js";
import { test } from "../support/sandbox.js";

const DEFAULTS = {
  strict: false,
  budget: { commit: 30, push: 120 },
  ignore: [],
  rubrics: ["correctness", "architecture", "simplicity", "efficiency"],
  block: [],
  advise: [],
  off: [],
  hedges: [],
  overrides: [],
};
const SETTINGS = {
  strict: true,
  budget: { commit: 45 },
  ignore: ["gen/**/*.js", "//x"],
  block: ["correctness/question"],
};
const YAML =
  'strict: true\nbudget:\n  commit: 45\nignore:\n  - gen/**/*.js\n  - "//x"\nblock: [correctness/question]\n';
const JSON_TEXT = JSON.stringify(SETTINGS, null, "\t");
const EXAMPLE = readFileSync(join(PROJECT, ".reviewrc.example"), "utf8");

const load = (sandbox, files) =>
  loadConfig(sandbox.folder("root").write(files).path, [
    "correctness/question",
    "correctness/stale-caller",
    "simplicity/question",
    "team/guidance",
  ]);
const crlf = (text) => text.replaceAll("\n", "\r\n");

test.for([
  ["YAML", ".reviewrc", YAML],
  ["YAML with CRLF and a BOM", ".reviewrc.yml", `\ufeff${crlf(YAML)}`],
  ["YAML with comments", ".reviewrc.yaml", `---\n# Ours\n${YAML.replace("true", 'true # "for now')}hedges:\n  # - x\n`],
  ["YAML with an emptied budget", ".reviewrc", YAML.replace("45\n", "45\n  push: # 300\n")],
  ["JSON", ".reviewrc.json", JSON_TEXT],
  ["JSON with CRLF and a BOM", ".reviewrc.json", `\ufeff${crlf(JSON_TEXT)}`],
  ["JSON with comments and a last comma", ".reviewrc", `// Ours\n${JSON_TEXT.replace(/\n}$/, ", /* end */\n}")}`],
  ["JSON under a YAML comment", ".reviewrc", `# Ours\n${JSON.stringify(SETTINGS)}`],
])("%s gives the same settings", async ([, name, text], { sandbox }) => {
  expect(await load(sandbox, { [name]: text })).toEqual({
    ...DEFAULTS,
    ...SETTINGS,
    budget: { commit: 45, push: 120 },
  });
});

test.for([
  ["no file", {}],
  ["an empty file", { ".reviewrc": "" }],
  ["an empty JSON file", { ".reviewrc.json": "\ufeff\r\n" }],
  ["comments alone", { ".reviewrc": "# strict: true\n" }],
  ["JSON comments alone", { ".reviewrc": '// { "strict": true }\n' }],
  [".reviewrc.example", { ".reviewrc": EXAMPLE }],
])("%s gives the defaults", async ([, files], { sandbox }) => {
  expect(await load(sandbox, files)).toEqual(DEFAULTS);
});

test("the example's commented entries are valid", async ({ sandbox }) => {
  expect(await load(sandbox, { ".reviewrc": EXAMPLE.replaceAll("  # ", "  ") })).toMatchObject({
    ignore: ["fixtures/", "*.sql"],
    block: ["correctness"],
    hedges: ["in some cases"],
    overrides: [{ paths: ["scripts/"] }, { paths: ["src/billing/"] }],
  });
});

test.for([
  ["stritc: true", 'an unknown key "stritc"; the nearest valid one is "strict"'],
  ["stritc:", 'an unknown key "stritc"'],
  ["budget: { comit: 5 }", 'an unknown key "budget.comit"; the nearest valid one is "commit", of commit, push.'],
  ["budget: 60", '60 for "budget" (expected the keys commit, push)'],
  ["budget: { commit: 0 }", '0 for "budget.commit"'],
  ["budget: { commit: 30s }", '"30s" for "budget.commit" (expected number)'],
  ["strict: yes", '"yes" for "strict" (expected true or false)'],
  ["block: correctness", '"correctness" for "block" (expected a list'],
  ["block: [corectness]", '"corectness" for "block.0"; the nearest valid one is "correctness"'],
  ["off: [question]", 'the nearest valid one is "correctness/question"'],
  ["overrides: [{ path: [a] }]", '"overrides.0.path"; the nearest valid one is "paths"'],
  ["overrides: [{ off: [simplicity] }]", 'no "overrides.0.paths"'],
  ["ignore: [/]", "expected a path pattern"],
  ["rubrics: []", 'for "rubrics" (expected at least one rubric)'],
  ['ignore: ["!src"]', "does not start with !"],
  ["ignore:\n  - *.sql", "(2:"],
  ["strict: true\nstrict: false", "duplicated mapping key"],
  ['{ "strict": tru }', "cannot be read"],
  ["strict", "no settings of the form `key: value`"],
  ["ignore: &self [*self]", "nests more than 20 levels"],
  ["- strict", "no settings of the form `key: value`"],
])("%j is refused in one line that names the fault", async ([text, words], { sandbox }) => {
  const error = await load(sandbox, { ".reviewrc": text }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ConfigError);
  expect(error.message).toContain(words);
  expect(error.message).toMatch(/^\.reviewrc .*; .*\.$/);
});

test("two files are refused, since one would be ignored", async ({ sandbox }) => {
  await expect(load(sandbox, { ".reviewrc": "", ".reviewrc.json": "" })).rejects.toThrow("Both .reviewrc and");
});

test.for([
  ["a folder", "."],
  ["nowhere", "moved.yaml"],
  ["itself", ".reviewrc"],
  ["a file outside", "../home/.gitconfig"],
])("a link to %s is refused", async ([, target], { sandbox }) => {
  symlinkSync(target, sandbox.folder("root").at(".reviewrc"));
  await expect(load(sandbox, {})).rejects.toThrow(/^\.reviewrc is not a file/);
});
