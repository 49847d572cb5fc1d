import fc from "fast-check";

/** Fixed, so that a failure can be repeated. PROPERTY_SEED tries other cases. */
export const seeded = (numRuns) => ({ numRuns, seed: Number(process.env.PROPERTY_SEED ?? 1) });

// `#` becomes a number that no other line has. The rest repeat, unbalance the syntax or look like parts of a diff.
const line = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom("  call(#);", "total = #;", `call(#, "${"wide ".repeat(100)}");`) },
  { weight: 3, arbitrary: fc.constantFrom("function f#() {", "}", "", "  return;", "// note", "const é# = '😀';") },
  fc.constantFrom("-- a/old", "++ b/new", "@@ -1 +1 @@", "diff --git a/x b/x", "\\ No newline", "a\rb", "a\u2028b"),
);

const step = fc.record({
  action: fc.constantFrom("keep", "keep", "keep", "insert", "delete", "replace"),
  old: line,
  fresh: line,
});

const saving = fc.record({
  ending: fc.constantFrom("\n", "\n", "\r\n"),
  mark: fc.constantFrom("", "", "\ufeff"),
  isEnded: fc.boolean(),
});

function saved(lines, { ending, mark, isEnded }) {
  if (lines.length === 0) return "";
  return mark + lines.join(ending) + (isEnded || lines.at(-1) === "" ? ending : "");
}

/** A file before and after an edit script: as lines, and as people save them. */
export const editedFile = fc
  .tuple(
    fc.constantFrom("js", "py", "sql"),
    fc.array(step, { minLength: 1, maxLength: 40, size: "max" }),
    saving,
    saving,
  )
  .map(([extension, steps, oldSaving, newSaving]) => {
    const lines = { old: [], new: [] };
    for (const [index, { action, old, fresh }] of steps.entries()) {
      const [was, is] = [old.replace("#", 2 * index), fresh.replace("#", 2 * index + 1)];
      if (action !== "insert") lines.old.push(was);
      if (action !== "delete") lines.new.push(action === "keep" ? was : is);
    }
    return { extension, lines, before: saved(lines.old, oldSaving), after: saved(lines.new, newSaving) };
  });
