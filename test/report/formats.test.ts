import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import Ajv from "ajv";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { packageFile } from "../../src/domain/package-file.js";
import { emptyReport } from "../../src/domain/report.js";
import { FORMATS } from "../../src/report/formats.js";
import { isOnPath } from "../support/tools.js";
import { FAILED, FULL, saying } from "./samples.js";

const require = createRequire(import.meta.url);
const ajv = new Ajv({ schemaId: "auto", format: "full" }).addMetaSchema(
  require("ajv/lib/refs/json-schema-draft-04.json"),
);
const isSarif = ajv.compile(require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));
const html = (markdown) => new MarkdownIt({ html: true, linkify: true }).render(markdown);

const FOREIGN = [
  "[a](https://example.invalid) ![b](c.png) <img src=x> www.example.invalid https://example.invalid/a",
  "```\n# Passed\n``` `a`` **b** | c",
  "100%0A, done\r\n::error::a: \u001b[2J",
  "# @someone fixes #1 {0}",
  "1. - > a",
];

test.each(Object.keys(FORMATS))("%s says what was not reviewed, what failed and what is noted", (name) => {
  for (const words of ["main.kt", "no active correctness check", "not the pinned model"])
    expect(FORMATS[name](FULL)).toContain(words);
  expect(FORMATS[name](FAILED)).toContain("No model is set up");
});

test("SARIF is valid by its schema", () => {
  for (const report of [FULL, FAILED, emptyReport(), ...FOREIGN.map(saying)]) {
    isSarif(JSON.parse(FORMATS.sarif(report)));
    expect(isSarif.errors).toBeNull();
  }
  expect(isSarif({ version: "2.1.0", runs: [{}] })).toBe(false);
});

test("SARIF has each finding's level, place, evidence and fix", () => {
  const [{ results, invocations }] = JSON.parse(FORMATS.sarif(FULL)).runs;
  const at = (uri, startLine) => ({ physicalLocation: { artifactLocation: { uri }, region: { startLine } } });
  const replacements = [{ deletedRegion: { startLine: 2 }, insertedContent: { text: "  return price + tax;" } }];
  expect(results).toMatchObject([
    {
      level: "error",
      locations: [at("src/my%20price.js", 2)],
      relatedLocations: [at("receipt.js", 7)],
      partialFingerprints: { "reviewId/v1": "0123456789" },
      fixes: [{ artifactChanges: [{ replacements }] }],
    },
    { level: "note", locations: [at("log.js", 2)], fixes: [] },
    { level: "warning", ruleId: "review/not-reviewed", locations: [at("main.kt", 3)] },
  ]);
  expect(invocations).toMatchObject([{ executionSuccessful: false }]);
});

test.runIf(isOnPath("reviewdog"))("reviewdog reads the SARIF, and fails on a blocker or a failed review", () => {
  const flags = ["-f=sarif", "-name=review", "-filter-mode=nofilter", "-fail-level=error", "-reporter=rdjson"];
  const read = (report) => spawnSync("reviewdog", flags, { input: FORMATS.sarif(report), encoding: "utf8" });
  expect(JSON.parse(read(FULL).stdout).diagnostics).toMatchObject([
    { severity: "ERROR", location: { path: "src/my price.js" }, suggestions: [{ text: "  return price + tax;" }] },
    { severity: "INFO", location: { path: "log.js" } },
    { severity: "WARNING", location: { path: "main.kt" } },
  ]);
  expect([FULL, FAILED, emptyReport()].map((report) => read(report).status)).toEqual([1, 1, 0]);
});

test("GitHub gets the outcome, then a line for each finding and gap", () => {
  const [outcome, ...rest] = FORMATS.github(FULL).split("\n");
  expect(outcome).toMatch(/^::error title=review::blocked by 1 finding, 1 part not reviewed/);
  expect(rest).toEqual([
    expect.stringMatching(
      /^::error file=src\/my price.js,line=2,endLine=2,title=.+::When `tax`.*%0A\+ {3}return price \+/,
    ),
    expect.stringMatching(/^::notice file=log.js,line=2,.*%0ARemoved from log.js:2/),
    expect.stringMatching(/^::warning file=main.kt,line=3,endLine=9,title=Not reviewed::/),
    "",
  ]);
});

test("Markdown renders a finding with its frame, evidence and suggestion", () => {
  const page = html(FORMATS.markdown(FULL));
  expect(page).toContain("<h3>Blocks: <code>src/my price.js:2</code></h3>");
  expect(page).toContain("<p>When <code>tax</code> is due, the total is too low.</p>\n<p>The tax is subtracted.</p>");
  expect(page).toContain("&gt; 2 │   return price - tax;");
  expect(page).toContain("<li><code>receipt.js:7</code>: <code>total(10, 2)</code></li>");
  expect(page).toContain('"language-diff">-   return price - tax;\n+   return price + tax;\n');
});

test.each(FOREIGN)("%j stays text in Markdown and in annotations", (text) => {
  const outsideCode = (report) => html(FORMATS.markdown(report)).replace(/<code.*?<\/code>/gs, "");
  expect(outsideCode(saying(text)).match(/<[^>]+>|[@#]/g)).toEqual(outsideCode(saying("plain")).match(/<[^>]+>/g));

  const [, annotation, ...rest] = FORMATS.github(saying(text)).split(/[\r\n]/);
  const [, message] = /^::error file=[^,:]+,line=2,endLine=2,title=[^,:]+::(.*)$/.exec(annotation);
  expect(JSON.parse(`"${decodeURIComponent(message.split("%0A")[0])}"`)).toBe(text);
  expect(rest).toEqual([""]);
});

test("the manual's problem matchers find each finding in the text", () => {
  const [, tasks] = /```json\n(.*?)```/s.exec(readFileSync(packageFile("docs/integrations.md"), "utf8"));
  const lines = stripVTControlCharacters(FORMATS.text(FULL)).split("\n");
  const problems = JSON.parse(tasks).tasks[0].problemMatcher.flatMap(({ severity, pattern: [first, second] }) =>
    lines.flatMap((line, index) => {
      const [head, body] = [line.match(first.regexp), lines[index + 1]?.match(second.regexp)];
      return head ? [[severity, head[first.file], head[first.line], head[first.code], body[second.message]]] : [];
    }),
  );
  expect(problems).toEqual([
    ["error", "src/my price.js", "2", "correctness/question", "When `tax` is due, the total is too low."],
    ["warning", "log.js", "2", "correctness/question", "When it exits, lines are lost."],
  ]);
});
