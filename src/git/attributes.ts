import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import type { Tree } from "../domain/change.js";
import type { Skipped } from "../domain/unit.js";
import type { Repository } from "./repository.js";
import type { Git } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";
import { GitTree } from "./tree.js";

const FILE = ".gitattributes";
const REASONS: Record<string, string> = { "linguist-generated": "generated", "linguist-vendored": "vendored" };

/** The text of each .gitattributes in a tree. */
export async function attributeFiles(tree: Tree): Promise<Map<string, string>> {
  const paths = (await tree.paths()).files(/(?:^|\/)\.gitattributes$/);
  return tree instanceof GitTree ? tree.readForGit(paths) : tree.read(paths);
}

/**
 * Lends a git that sees these attribute files instead of the checked-out ones. They are laid out in a scratch
 * folder, since `--attr-source` needs git 2.41 and a tree that git has stored.
 */
export async function withAttributes<Result>(
  repository: Repository,
  files: ReadonlyMap<string, string>,
  use: (git: Git) => Promise<Result>,
): Promise<Result> {
  // Where the folder has no such file, git falls back on the index, so those get empty ones.
  const staged = await repository.git.records(["ls-files", "-z", "--full-name", "--", `:(top,glob)**/${FILE}`]);
  const { path: folder, remove } = temporaryFolder("attributes");
  try {
    for (const path of new Set([...files.keys(), ...staged])) {
      const target = join(folder, path);
      // A crafted tree can hold `..`, or need one name for both a file and a folder.
      if (!target.startsWith(folder + sep) || path.includes(`${FILE}/`)) continue;
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, files.get(path) ?? "");
    }
    const gitFolder = dirname(repository.mergeHeadFile);
    return await use(repository.git.with(["-C", folder, `--git-dir=${gitFolder}`, `--work-tree=${folder}`]));
  } finally {
    remove();
  }
}

/** Those of the paths that the attribute files mark as generated or vendored. */
export async function markedByLinguist(
  repository: Repository,
  files: ReadonlyMap<string, string>,
  paths: readonly string[],
): Promise<Skipped[]> {
  if (paths.length === 0 || ![...files.values()].some((text) => text.includes("linguist-"))) return [];
  const input = `${paths.join("\0")}\0`;
  const ask = (git: Git) => git.text(["check-attr", "-z", "--stdin", ...Object.keys(REASONS)], { input });
  // PATH \0 ATTRIBUTE \0 VALUE \0, where the value is `set`, `unset`, `unspecified` or what follows `=`.
  const answers = (await withAttributes(repository, files, ask)).matchAll(/([^\0]*)\0([^\0]*)\0([^\0]*)\0/g);
  const marked = new Map<string, Skipped>();
  for (const [, path = "", attribute = "", value] of answers) {
    if (value === "set" || value === "true") marked.set(path, { path, reason: `${REASONS[attribute]}, by ${FILE}` });
  }
  return [...marked.values()];
}
