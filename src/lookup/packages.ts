import { posix } from "node:path";
import { type PathConditionsMap, resolveExports, resolveImports } from "resolve-pkg-maps";
import { z } from "zod";
import { type Files, foldersAbove } from "./files.js";
import { readJson } from "./json.js";

const Versions = z.record(z.string(), z.string()).optional();
const Manifest = z.object({
  name: z.string().optional(),
  version: z.string().optional(),
  main: z.string().optional(),
  exports: z.custom<PathConditionsMap>().optional(),
  imports: z.custom<PathConditionsMap>().optional(),
  workspaces: z.unknown().optional(),
  dependencies: Versions,
  devDependencies: Versions,
});

type Package = z.infer<typeof Manifest> & { folder: string };

const CONDITIONS = ["node", "import", "require"];
const MAX_PACKAGES = 1000;
const PACKAGE_AND_SUBPATH = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/;

/** The packages that live in the repository. */
export class Packages {
  #all?: Promise<Package[]>;

  constructor(private readonly files: Files) {}

  /** Where a `#name`, the importer's own package or a workspace package sends a specifier. */
  async targets(from: string, specifier: string): Promise<string[]> {
    const around = await this.#read(foldersAbove(from));
    const [own] = around;
    if (!own) return [];
    const { imports } = own;
    if (specifier.startsWith("#"))
      return imports ? mapped(own, () => resolveImports(imports, specifier, CONDITIONS)) : [];
    const [, name, subpath = ""] = PACKAGE_AND_SUBPATH.exec(specifier) ?? [];
    const found = own.name === name && own.exports ? own : await this.#linked(name ?? "", own, around);
    if (!found) return [];
    const { exports, folder } = found;
    return exports ? mapped(found, () => resolveExports(exports, subpath, CONDITIONS)) : [posix.join(folder, subpath)];
  }

  async mainOf(folder: string): Promise<string | undefined> {
    const [found] = await this.#read([folder]);
    return found?.main && posix.join(folder, found.main);
  }

  /** A dependency on another version comes from the registry, even if the workspace has a package of that name. */
  async #linked(name: string, importer: Package, around: readonly Package[]): Promise<Package | undefined> {
    const range = importer.dependencies?.[name] ?? importer.devDependencies?.[name] ?? "*";
    const isLink = range.startsWith("workspace:");
    if (!isLink && !around.some(({ workspaces }) => workspaces)) return undefined;
    this.#all ??= this.files.tree.paths().then((paths) => this.#load(paths.files(/(?:^|\/)package\.json$/)));
    const [found, ...others] = (await this.#all).filter((candidate) => candidate.name === name);
    const fits = isLink || range === "*" || range.replace(/^[\^~]/, "") === found?.version;
    return fits && others.length === 0 ? found : undefined;
  }

  async #read(folders: readonly string[]): Promise<Package[]> {
    const present = await this.files.tree.paths();
    return this.#load(folders.map((folder) => posix.join(folder, "package.json")).filter((path) => present.has(path)));
  }

  async #load(paths: readonly string[]): Promise<Package[]> {
    if (paths.length > MAX_PACKAGES) return [];
    await this.files.preload(paths);
    const manifests = await Promise.all(paths.map((path) => readJson(this.files, path, Manifest)));
    return paths.map((path, index) => ({ ...manifests[index], folder: posix.dirname(path) }));
  }
}

function mapped({ folder }: Package, resolve: () => string[]): string[] {
  try {
    return resolve().flatMap((target) => (target.startsWith("./") ? [posix.join(folder, target)] : []));
  } catch {
    // The map does not offer this path.
    return [];
  }
}
