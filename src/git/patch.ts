import { writeFileSync } from "node:fs";
import type { Change, FileDiff } from "../domain/change.js";
import { ReviewError } from "../domain/errors.js";
import { diffVersions } from "./diff.js";
import { BYTES, readPatches } from "./patch-file.js";
import type { Repository } from "./repository.js";
import { Scratch, ScratchError } from "./scratch.js";
import { workingTree } from "./working.js";

const SAME_NAME_ON_BOTH_SIDES = /^diff --git (.+) \1$|^--- ([^\t\n]+)(?:\t.*)?\n\+\+\+ \2(?:\t|$)/m;
const CONTEXT_LINE = /^@@ .*\n(?:[-+\\].*\r?\n)* /m;

/** The patch is applied in a scratch index only, where git refuses any path that leaves the tree or enters .git. */
export async function patchChange(repository: Repository, file: string, head: string): Promise<Change> {
  const scratch = await Scratch.open(repository);
  const patches = await readPatches(file, scratch);
  if (patches.length === 0) return diffVersions(repository.git, { id: head, isMerge: false }, head);
  const files = patches.map((patch, index) => {
    const path = scratch.path(`${index + 1}.patch`);
    writeFileSync(path, patch, BYTES);
    return path;
  });
  const apply = [
    ...["apply", "--whitespace=nowarn"],
    ...(patches.some((patch) => SAME_NAME_ON_BOTH_SIDES.test(patch)) ? ["-p0"] : []),
    // Without this, git would put the lines of a `diff -U0` at the end of the file.
    ...(patches.some((patch) => CONTEXT_LINE.test(patch)) ? [] : ["--unidiff-zero"]),
  ];
  const binary = await binaryPaths(scratch, [...apply, ...files]);
  apply.push(...binary.map((path) => `--exclude=${path.replace(/[\\*?[]/g, "\\$&")}`));
  const [before, after] = await treesAround(scratch, apply, files, versions(scratch, repository, head));
  const change = await diffVersions(repository.git, { id: before, isMerge: false }, after);
  return { ...change, files: [...change.files, ...binary.map(binaryFile)] };
}

/** A patch seldom holds their content, and a review would skip them anyway. */
async function binaryPaths(scratch: Scratch, apply: string[]): Promise<string[]> {
  const counts = await scratch.run([...apply, "--numstat", "-z"]).catch((error: unknown) => {
    if (!(error instanceof ScratchError)) throw error;
    throw new ReviewError(`The patch is damaged (${error.reason}); save it again from its source.`);
  });
  return [...new Set(counts.split("\0").flatMap((record) => /^-\t-\t(.*)$/s.exec(record)?.[1] ?? []))];
}

function binaryFile(path: string): FileDiff {
  return { path, oldPath: path, status: "modified", added: [], removed: [], opaque: "binary" };
}

/** What a patch can have been made from, or be part of. Each is worked out only if the one before did not do. */
async function* versions(scratch: Scratch, { isBare }: Repository, head: string): AsyncGenerator<string> {
  yield head;
  if (isBare) return;
  scratch.copyIndex();
  // An index with conflicts is no tree.
  if (!(await scratch.run(["ls-files", "--unmerged"]))) yield scratch.writeTree();
  yield workingTree(scratch);
}

/** The trees before and after the patch. One that is applied already is taken back out. */
async function treesAround(
  scratch: Scratch,
  apply: string[],
  files: string[],
  trees: AsyncIterable<string>,
): Promise<[string, string]> {
  let firstReason: string | undefined;
  const applied = async (tree: string, args: string[]): Promise<string | undefined> => {
    await scratch.run(["read-tree", tree]);
    try {
      await scratch.run([...apply, "--cached", ...args]);
    } catch (error) {
      if (!(error instanceof ScratchError)) throw error;
      firstReason ??= error.reason;
      return undefined;
    }
    return scratch.writeTree();
  };
  const onto = async (tree: string, strictness: string): Promise<[string, string] | undefined> => {
    const after = await applied(tree, [strictness, ...files]);
    if (after) return [tree, after];
    const before = await applied(tree, [strictness, "--reverse", ...files.toReversed()]);
    return before ? [before, tree] : undefined;
  };

  const tried: string[] = [];
  for await (const tree of trees) {
    const pair = await onto(tree, "--no-ignore-whitespace");
    if (pair) return pair;
    tried.push(tree);
  }
  // Saving a patch can change its line endings or its spaces.
  for (const tree of tried) {
    const pair = await onto(tree, "--ignore-whitespace");
    if (pair) return pair;
  }
  throw new ReviewError(`The patch does not apply here (${firstReason}); check out the commit that it was made from.`);
}
