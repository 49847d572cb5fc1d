import type { Repository } from "./repository.js";
import { Scratch } from "./scratch.js";

/** The tree of `version` with other text in one file. Nothing is written to the repository. */
export async function treeWith(repository: Repository, version: string, path: string, text: string): Promise<string> {
  const scratch = await Scratch.open(repository);
  await scratch.run(["read-tree", version]);
  const blob = (await scratch.run(["hash-object", "-w", "--stdin"], text)).trim();
  await scratch.run(["update-index", "-z", "--index-info"], `100644 ${blob}\t${path}\0`);
  return scratch.writeTree();
}
