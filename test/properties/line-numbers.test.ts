import fc from "fast-check";
import { expect } from "vitest";
import { diffVersions } from "../../src/git/diff.js";
import { Git } from "../../src/git/run.js";
import { planUnits } from "../../src/units/plan.js";
import { reviewWith } from "../support/pass.js";
import { test } from "../support/sandbox.js";
import { scriptedModel } from "../support/scripted-model.js";
import { editedFile, seeded } from "./edits.js";

const isNumbered = (text) => /call\(|total =/.test(text);

/** The statements that only one version has, which any true diff must show. */
function statementsOnlyIn(side, lines) {
  const others = new Set(lines[side === "old" ? "new" : "old"]);
  return lines[side].flatMap((text, index) =>
    isNumbered(text) && !others.has(text) ? { side, line: index + 1, text } : [],
  );
}

test("line numbers survive any edit script, from git's diff to the finding", async ({ repo }) => {
  const treeOf = (files, side) => {
    repo.stage(Object.fromEntries(files.map((file) => [file.path, file[side]])));
    return repo.git("write-tree");
  };
  let checked = 0;
  const property = fc.asyncProperty(fc.array(editedFile, { minLength: 1, maxLength: 12 }), async (edits) => {
    const files = edits.map((edit, index) => ({ ...edit, path: `f${index}.${edit.extension}` }));
    const base = { id: treeOf(files, "before"), isMerge: false };
    const change = await diffVersions(new Git(repo.path), base, treeOf(files, "after"));
    const { units, notReviewed } = await planUnits(change, [], new AbortController().signal);
    expect(notReviewed).toEqual([]);

    for (const { path, lines } of files) {
      const shown = units.filter(({ file }) => file.diff.path === path).flatMap((unit) => unit.lines);
      for (const { kind, line, text } of shown) expect(lines[kind === "removed" ? "old" : "new"][line - 1]).toBe(text);
      const statements = ["old", "new"].flatMap((side) => statementsOnlyIn(side, lines));
      for (const { side, line, text } of statements) {
        const kind = side === "old" ? "removed" : "added";
        expect(shown.filter((seen) => seen.text === text && seen.kind === kind)).toMatchObject([{ line }]);
      }

      const blamed = statements.at(-1);
      if (!blamed) continue;
      const model = scriptedModel([{ line: blamed.text.trim(), message: "When it runs, it fails." }]);
      const { findings } = await reviewWith(model, {
        ...change,
        files: change.files.filter((diff) => diff.path === path),
      });
      expect(findings).toMatchObject([{ path, side: blamed.side, line: blamed.line, quote: blamed.text.trim() }]);
      checked++;
    }
  });
  await fc.assert(property, seeded(12));
  expect(checked).toBeGreaterThan(20);
});
