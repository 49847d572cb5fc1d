import { posix } from "node:path";
import { asPattern } from "../domain/text.js";
import { type Files, foldersAbove } from "./files.js";

/** The file of the class, or the files of the package, that a Java import names. */
export async function javaFiles(files: Files, from: string, specifier: string): Promise<string[]> {
  const path = specifier.replaceAll(".", "/");
  // A saved pass keeps every question, so only the roots that have the package's folder are asked.
  const holders = new Set((await files.tree.paths()).folders(new RegExp(`(?:^|/)${asPattern(posix.dirname(path))}$`)));
  const hasPackage = (root: string): boolean => !path.includes("/") || holders.has(posix.join(root, path, ".."));
  for (const root of [...foldersAbove(from), ...(await sourceRoots(files))].filter(hasPackage)) {
    const file = posix.join(root, `${path}.java`);
    const found = (await files.has(file)) ? [file] : await files.endingWith(posix.join(root, path), ".java");
    if (found.length > 0) return found;
  }
  return [];
}

async function sourceRoots(files: Files): Promise<readonly string[]> {
  return (await files.tree.paths()).folders(/(?:^|\/)src\/main\/java$/);
}
