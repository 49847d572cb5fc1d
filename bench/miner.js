// How many labelled faulty commits did `review lab compile` find?   node bench/miner.js CASES.jsonl LAB
import { basename } from "node:path";
import { z } from "zod";
import { Lab } from "../dist/lab/folder.js";
import { tally } from "../dist/lab/lists.js";
import { readRows } from "../dist/lab/rows.js";
import { compiledFolder, readExclusions, readTasks } from "../dist/lab/tasks/task.js";

const [file, folder] = process.argv.slice(2);
const lab = Lab.open(folder);
const cases = readRows(file, z.looseObject({})).map(({ data }) => data);

function fateOf({ repo, head, defects }) {
  const name = basename(repo);
  if (!lab.has(compiledFolder(name))) return "repository not compiled";
  const fixes = defects.map(({ fixedBy }) => fixedBy);
  const faults = readTasks(lab, compiledFolder(name)).flatMap(({ task, reference }) =>
    task.head === head ? reference.faults : [],
  );
  if (faults.some(({ fixedBy }) => fixes.includes(fixedBy))) return "found, through the labelled fix";
  if (faults.length > 0) return "found, through another fix";
  const excluded = readExclusions(lab, name).find(
    ({ source, origin }) => origin !== "control" && fixes.includes(source),
  );
  return `missed: ${excluded?.reason ?? "the fix was not recognised, or was traced to another commit"}`;
}

const isMined = ({ repo, head }, isFaulty) =>
  readTasks(lab, compiledFolder(basename(repo))).some(
    ({ task, reference }) => task.head === head && reference.faults.length > 0 === isFaulty,
  );

const [faulty, clean] = ["introduced", "clean"].map((wanted) => cases.filter(({ kind }) => kind === wanted));
console.log(`Of ${faulty.length} faulty commits:`, tally(faulty.map(fateOf)));
console.log(`Faulty commits taken as controls: ${faulty.filter((one) => isMined(one, false)).length}`);
console.log(`Of ${clean.length} clean commits, taken as faulty: ${clean.filter((one) => isMined(one, true)).length}`);
