import type { Tree } from "../domain/change.js";
import { GitTree } from "./tree.js";

/** The commit or tree that `tree` was read from. Null for the index, and for what git does not hold. */
export function versionId(tree: Tree): string | null {
  // biome-ignore lint/complexity/useLiteralKeys: the ids are kept from the pass, which must not depend on git
  const version = tree instanceof GitTree && tree["version"];
  return typeof version === "string" ? version : null;
}

/** The blob of a file that the change touched, as its diff named it, so git is not asked again. */
export function changedBlobId(tree: Tree, path: string): string | null {
  // biome-ignore lint/complexity/useLiteralKeys: as above
  return (tree instanceof GitTree && tree["known"].get(path)) || null;
}
