import { expect, test } from "vitest";
import { ignoresIn } from "../../src/feedback/ignores.js";

const FINDING = { id: "0123abcdef", rubric: "correctness", check: "correctness/sql", side: "new" };

/** The reason that is given for the line which holds `fault`. */
async function reasonIn(path, text) {
  const line = text.split("\n").findIndex((code) => code.includes("fault")) + 1;
  return (await ignoresIn({ path, added: [], removed: [] }, text))({ ...FINDING, line })?.reason;
}

test.each([
  ["a.js", "fault(); // review-ignore", ""],
  ["a.js", "// review-ignore: on purpose\r\nfault();\r\n", "on purpose"],
  ["a.js", "// review-ignore -- why\n// eslint-disable-next-line\nfault();", "why"],
  ["a.js", "/**\n * review-ignore correctness: why\n */\nfault();", "why"],
  ["a.js", "fault(); /* review-ignore efficiency, correctness/sql why */", "why"],
  ["a.js", "fault(); // review-ignore[0123abcdef]", ""],
  ["a.js", "fault(); // review-ignore: efficiency is no concern", "efficiency is no concern"],
  ["a.jsx", "<p>\n  {/* review-ignore: why */}\n  {fault()}\n</p>;", "why"],
  ["a.py", "fault()  # noqa: E501  # review-ignore: why", "why"],
  ["a.py", "# review-ignore: why\nfault()", "why"],
  ["a.sql", "select fault from t; -- review-ignore: why", "why"],
  ["a.yml", 'fault: "a # b" # review-ignore: why', "why"],
])("%s honours %j", async (path, text, reason) => {
  expect(await reasonIn(path, text)).toBe(reason);
});

test.each([
  ["a.js", 'fault("// review-ignore");'],
  ["a.js", "const text = `\n// review-ignore\n`; fault();"],
  ["a.js", "// review-ignore\n\nfault();"],
  ["a.js", "other(); // review-ignore\nfault();"],
  ["a.js", "fault();\n// review-ignore"],
  ["a.js", "fault(); // never write review-ignore here"],
  ["a.js", "fault(); // review-ignore-file"],
  ["a.js", "fault(); // review-ignore efficiency: why"],
  ["a.js", "fault(); // review-ignore correctness/sql-typo"],
  ["a.py", '"""\n# review-ignore\n""" + fault()'],
  ["a.yml", 'fault: "a # review-ignore"'],
])("%s does not honour %j", async (path, text) => {
  expect(await reasonIn(path, text)).toBeUndefined();
});

test("a comment added where a line was removed speaks for that line only", async () => {
  const find = await ignoresIn({ path: "a.js", added: [2], removed: [2, 4] }, "a();\n// review-ignore\nc();\n");
  expect([2, 4].map((line) => find({ ...FINDING, side: "old", line })?.line)).toEqual([2, undefined]);
});
