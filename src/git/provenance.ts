import type { Tree } from "../domain/change.js";
import { GitTree } from "./tree.js";

/** The commit or tree that `tree` was read from. Null for the index, and for what git does not hold. */
export function versionId(tree: Tree): string | null {
  return tree instanceof GitTree && typeof tree.version === "string" ? tree.version : null;
}

/** The blob of a file that the change touched, as its diff named it, so git is not asked again. */
export function changedBlobId(tree: Tree, path: string): string | null {
  return (tree instanceof GitTree && tree.known.get(path)) || null;
}
