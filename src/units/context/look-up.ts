import type { Tree } from "../../domain/change.js";
import type { ChangedFile, Reference, Unit } from "../../domain/unit.js";
import { chooseReferences } from "./choose.js";
import { type Entry, entriesOf } from "./entries.js";
import { neighboursOf } from "./neighbours.js";

interface Surroundings {
  file: ChangedFile;
  own: Entry[];
  neighbouring: Entry[];
}

const MAX_NEIGHBOUR_LENGTH = 200_000;

// The units of a file come one after another, so only the latest file is worth keeping.
const latest = new WeakMap<Tree, Surroundings>();

/** What a reviewer would look up for this unit, from the tree under review. */
export async function lookUp(unit: Unit, tree: Tree): Promise<Reference[]> {
  const known = latest.get(tree);
  const surroundings = known?.file === unit.file ? known : await survey(unit.file, tree);
  latest.set(tree, surroundings);
  return chooseReferences(unit, surroundings.own, surroundings.neighbouring);
}

async function survey(file: ChangedFile, tree: Tree): Promise<Surroundings> {
  const own = await entriesOf(file.diff.path, file.after);
  if (own.length === 0) return { file, own, neighbouring: [] };
  const imports = own.filter(({ kind }) => kind === "import");
  const paths = await neighboursOf(file, imports, tree);
  const texts = await tree.read(paths);
  const neighbouring: Entry[] = [];
  for (const path of paths) {
    const text = texts.get(path) ?? "";
    if (text.length <= MAX_NEIGHBOUR_LENGTH) neighbouring.push(...(await entriesOf(path, text)));
  }
  return { file, own, neighbouring };
}
