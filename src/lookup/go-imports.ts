import { posix } from "node:path";
import { type Files, foldersAbove } from "./files.js";

/** The files of the package that a Go import names, if it is in the importer's own module. */
export async function goPackage(files: Files, from: string, specifier: string): Promise<string[]> {
  for (const folder of foldersAbove(from)) {
    const manifest = posix.join(folder, "go.mod");
    if (!(await files.has(manifest))) continue;
    const module = /^module\s+"?([^\s"]+)/m.exec((await files.text(manifest)) ?? "")?.[1];
    const isInside = !!module && `${specifier}/`.startsWith(`${module}/`);
    return isInside ? sourcesIn(files, posix.join(folder, `.${specifier.slice(module.length)}`)) : [];
  }
  // Without a manifest, the module's name is whatever comes before a folder of the tree.
  const parts = specifier.split("/");
  for (let first = 1; first < parts.length; first++) {
    const found = await sourcesIn(files, parts.slice(first).join("/"));
    if (found.length > 0) return found;
  }
  return [];
}

async function sourcesIn(files: Files, folder: string): Promise<string[]> {
  return (await files.endingWith(folder, ".go")).filter((path) => !path.endsWith("_test.go"));
}
