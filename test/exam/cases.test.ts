import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { CHECKS } from "../../src/checks/registry.js";
import { highestStanding } from "../../src/domain/policy.js";
import { builtInCases, loadCases } from "../../src/exam/cases/load.js";
import { scratchFolder } from "../support/scratch.js";

const CASES = builtInCases();
const CLEAN = { id: "one", kind: "clean", before: {}, after: { "a.js": "f();\n" } };
const COMMIT = { id: "two", kind: "clean", repo: "owner/name", base: "abcdef0", head: "abcdef1" };

function saved(text) {
  const path = join(scratchFolder(), "cases.jsonl");
  writeFileSync(path, text);
  return path;
}

test("twins, and a critical case with its plain version, are on one side of the split", () => {
  const sideOf = new Map(CASES.map(({ id, fitSide }) => [id, fitSide]));
  const pairs = CASES.flatMap(({ id }) => {
    const { twin, plain } = parse(readFileSync(`exam/cases/${id}.yaml`, "utf8"));
    return [twin, plain].filter(Boolean).map((other) => [sideOf.get(id), sideOf.get(other)]);
  });
  expect(new Set(pairs.map(String))).toEqual(new Set(["true,true", "false,false"]));
});

test("there are at least 15 critical cases, none fitted on, and they name real checks", () => {
  const critical = CASES.filter((examCase) => examCase.critical);
  expect(critical.length).toBeGreaterThanOrEqual(15);
  expect(critical.filter(({ fitSide }) => fitSide)).toEqual([]);
  const named = new Set(critical.flatMap((examCase) => examCase.critical.mustBlock));
  expect(named).toEqual(new Set(CHECKS.filter((check) => highestStanding(check) === "blocks").map(({ id }) => id)));
});

test("a file with a BOM, CRLF and blank lines gives the same cases", () => {
  const lines = [CLEAN, { ...CLEAN, id: "other" }].map((record) => JSON.stringify(record));
  const keysOf = (text) => loadCases(saved(text)).map(({ key }) => key);
  expect(keysOf(`\ufeff${lines.join("\r\n\r\n")}\r\n`)).toEqual(keysOf(lines.join("\n")));
  expect(keysOf(lines.join("\n"))).toHaveLength(2);
});

test.each([
  [[], /holds no cases/],
  [[CLEAN, "{"], /cases\.jsonl:2 is not a case/],
  [[CLEAN, CLEAN], /:2 repeats the id one/],
  [[{ ...CLEAN, kind: "seeded" }], /:1 has a wrong "defects"/],
  [
    [{ ...CLEAN, kind: "seeded", defects: [{ path: "a.js", lines: [9, 9], rubric: "correctness", summary: "x" }] }],
    /a\.js has no line 9/,
  ],
  [[{ ...CLEAN, critical: "orders", plain: "absent" }], /names the plain case absent/],
  [[COMMIT], /give --repos/],
])("bad cases are named: %#", (records, message) => {
  const text = records.map((record) => (typeof record === "string" ? record : JSON.stringify(record))).join("\n");
  expect(() => loadCases(saved(text))).toThrow(message);
});
