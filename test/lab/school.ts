import { freeze } from "../../src/lab/corpus/edition.js";
import { recordsOfTask } from "../../src/lab/corpus/from-tasks.js";
import { commitOn, compiled, FIX_MESSAGE, fn } from "./support.js";

const NAMES = ["ash", "birch", "cedar", "elm", "fir", "hazel", "larch", "maple"];
const file = (name, body) => ({ [`src/${name}.js`]: fn(name, body) });

/**
 * A lab with `size` faults and as many controls, no two of them alike. `place` gives each record its split and may
 * change it.
 */
export async function school(sandbox, size, place = (record) => ({ ...record, split: "train" })) {
  const repo = sandbox.repository("school");
  commitOn(repo, 0, { "README.md": "school\n" }, "Start");
  const names = NAMES.slice(0, size);
  const faulty = names.map((name, day) =>
    commitOn(repo, day + 1, file(name, `return ${name}Fee - tax;`), `Add ${name}`),
  );
  for (const name of names)
    commitOn(
      repo,
      20,
      { [`src/${name}-full.js`]: `export const ${name}Full = (${name}s) =>\n  ${name}s.size >= ${name}s.room;\n` },
      `Tell ${name}s`,
    );
  for (const name of names) commitOn(repo, 200, file(name, `return ${name}Fee + tax;`), FIX_MESSAGE);
  const { lab, answered } = await compiled(repo);
  const nameOf = ({ anchor }) => /src\/([a-z]+)/.exec(anchor.path)[1];
  // The faults are near-duplicates, which a real corpus would keep on one side.
  const records = answered.flatMap(recordsOfTask).map((record) => place({ ...record, code: [] }, nameOf(record)));
  freeze(lab, records, answered);
  return { repo, lab, faulty, records };
}
