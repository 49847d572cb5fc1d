import { posix } from "node:path";
import { type Files, foldersAbove } from "./files.js";

const ROOTS = ["lib.rs", "main.rs"];

/** The file of the module that a Rust path names, within the importer's own package. */
export async function rustModule(files: Files, from: string, specifier: string): Promise<string[]> {
  const parts = specifier.split("::");
  const own = /(?:^|\/)(?:lib|main|mod)\.rs$/.test(from) ? posix.dirname(from) : from.replace(/\.rs$/, "");
  const root = await crateFolder(files, from);
  const isAbsolute = parts[0] === "crate" || parts[0] === (await crateName(files, root));
  const steps = parts.slice(Number(isAbsolute)).map((part) => ({ self: ".", super: ".." })[part] ?? part);
  const module = posix.join(isAbsolute ? root : own, ...steps);
  for (const path of [`${module}.rs`, ...["mod.rs", ...ROOTS].map((name) => posix.join(module, name))]) {
    if (await files.has(path)) return [path];
  }
  return [];
}

async function crateFolder(files: Files, from: string): Promise<string> {
  for (const folder of foldersAbove(from)) {
    for (const name of ROOTS) if (await files.has(posix.join(folder, name))) return folder;
    if (await files.has(posix.join(folder, "Cargo.toml"))) return posix.join(folder, "src");
  }
  return foldersAbove(from).find((folder) => posix.basename(folder) === "src") ?? posix.dirname(from);
}

async function crateName(files: Files, root: string): Promise<string | undefined> {
  const manifest = await files.text(posix.join(root, "../Cargo.toml"));
  return /^name\s*=\s*"([^"]+)"/m.exec(manifest ?? "")?.[1]?.replaceAll("-", "_");
}
