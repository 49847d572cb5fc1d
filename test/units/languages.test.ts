import { expect, test } from "vitest";
import { planEdit } from "../support/units.js";

// Each sample has two functions that hold 111 and one that does not.
const SAMPLES = [
  [
    "a.ts",
    "class A {\n  one(): number {\n    return 111;\n  }\n  other() {}\n}\nexport const two = (): number => {\n  return 111;\n};\n",
    ["A.one", "two"],
  ],
  [
    "a.tsx",
    "function One() {\n  return <p>{111}</p>;\n}\nconst Two = () => (\n  <b>{111}</b>\n);\nfunction other() {}\n",
    ["One", "Two"],
  ],
  [
    "a.js",
    'exports.one = function () {\n  return 111;\n};\nfunction other() {}\napp.get("/two", (req) => {\n  return 111;\n});\n',
    ["exports.one", "/two"],
  ],
  [
    "a.py",
    "class A:\n    @cached\n    def one(self):\n        return 111\n\n    def other(self):\n        pass\n\nasync def two():\n    return 111\n",
    ["A.one", "two"],
  ],
  [
    "a.go",
    "package a\n\nfunc (a A) One() int {\n\treturn 111\n}\n\nfunc other() {}\n\nfunc two() int {\n\treturn 111\n}\n",
    ["One", "two"],
  ],
  [
    "a.rs",
    "impl A {\n    fn one(&self) -> u8 {\n        111\n    }\n    fn other() {}\n}\n#[test]\nfn two() {\n    f(111);\n}\n",
    ["A.one", "two"],
  ],
  [
    "A.java",
    "class A {\n  A() {\n    f(111);\n  }\n  void other() {}\n  int two() {\n    return 111;\n  }\n}\n",
    ["A.A", "A.two"],
  ],
  [
    "a.c",
    "static char *one(void) {\n  return f(111);\n}\nvoid other(void) {}\nint two(int n) {\n  return 111;\n}\n",
    ["one", "two"],
  ],
  [
    "a.cpp",
    "namespace n {\nint &A::one() {\n  return f(111);\n}\nvoid other() {}\n}\nstruct B {\n  int two() {\n    return 111;\n  }\n};\n",
    ["n.A::one", "B.two"],
  ],
  [
    "A.cs",
    "class A {\n  int One() {\n    return 111;\n  }\n  void Other() {}\n  int Two {\n    get { return 111; }\n  }\n}\n",
    ["A.One", "A.Two"],
  ],
  [
    "a.rb",
    "class A\n  def one\n    111\n  end\n  def other; end\n  def self.two\n    111\n  end\nend\n",
    ["A.one", "A.two"],
  ],
  [
    "a.php",
    "<?php\nclass A {\n  function one() {\n    return 111;\n  }\n  function other() {}\n}\nfunction two() {\n  return 111;\n}\n",
    ["A.one", "two"],
  ],
  ["a.sh", "one() {\n  echo 111\n}\nother() { :; }\nfunction two {\n  echo 111\n}\n", ["one", "two"]],
  ["deploy", "#!/usr/bin/env bash\none() {\n  echo 111\n}\nother() { :; }\ntwo() {\n  echo 111\n}\n", ["one", "two"]],
];

test.each(SAMPLES)("%s is grouped by enclosing function", async (path, text, symbols) => {
  const { units } = await planEdit(path, text, text.replaceAll("111", "222"));
  expect(units.map(({ symbol }) => symbol)).toEqual(symbols);
  for (const { lines } of units) {
    expect(lines.map(({ kind }) => kind).filter((kind) => kind !== "unchanged")).toEqual(["removed", "added"]);
    expect(lines.length).toBeGreaterThan(2);
    expect(lines.filter((line) => /other/i.test(line.text))).toEqual([]);
  }
});

test.each(SAMPLES)("%s with more blank lines is only layout", async (path, text) => {
  const plan = await planEdit(path, text, text.replaceAll("\n", "\n\n"));
  expect(plan).toMatchObject({ units: [], skipped: [{ reason: "only layout or comments changed" }] });
});

test("other text is read as plain hunks", async () => {
  const lines = Array.from({ length: 30 }, (_, index) => `key${index}: 1`);
  const { units } = await planEdit(
    "a.yaml",
    lines.join("\n"),
    lines.with(4, "key4: 2").with(20, "key20: 2").join("\n"),
  );
  expect(units).toHaveLength(1);
  const shown = units[0].lines.filter(({ kind }) => kind !== "removed").map(({ line }) => line);
  expect(shown).toEqual([2, 3, 4, 5, 6, 7, 8, 18, 19, 20, 21, 22, 23, 24]);
});
