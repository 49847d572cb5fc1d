import { posix } from "node:path";
import { createPathsMatcher } from "get-tsconfig";
import { z } from "zod";
import { type Files, foldersAbove } from "./files.js";
import { readJson } from "./json.js";

const Settings = z.object({
  extends: z.union([z.string(), z.array(z.string())]).optional(),
  compilerOptions: z
    .object({ baseUrl: z.string().optional(), paths: z.record(z.string(), z.array(z.string())).optional() })
    .optional(),
});

interface Aliases {
  /** From the root of the repository. */
  baseUrl?: string;
  paths?: { folder: string; patterns: Record<string, string[]> };
}

const MAX_EXTENDS = 5;

/** Where `paths` and `baseUrl` in the nearest tsconfig.json or jsconfig.json send a specifier. */
export async function aliasTargets(files: Files, from: string, specifier: string): Promise<string[]> {
  for (const folder of foldersAbove(from)) {
    for (const name of ["tsconfig.json", "jsconfig.json"]) {
      const path = posix.join(folder, name);
      if (await files.has(path)) return match(await aliasesIn(files, path, MAX_EXTENDS), specifier);
    }
  }
  return [];
}

async function aliasesIn(files: Files, path: string, depth: number): Promise<Aliases> {
  const settings = await readJson(files, path, Settings);
  const folder = posix.dirname(path);
  const aliases: Aliases = {};
  for (const base of depth > 0 ? [settings?.extends ?? []].flat() : []) {
    const file = posix.join(folder, base.endsWith(".json") ? base : `${base}.json`);
    if (base.startsWith(".")) Object.assign(aliases, await aliasesIn(files, file, depth - 1));
  }
  const { baseUrl, paths } = settings?.compilerOptions ?? {};
  if (baseUrl !== undefined) aliases.baseUrl = posix.join(folder, baseUrl);
  if (paths) aliases.paths = { folder, patterns: paths };
  return aliases;
}

function match({ baseUrl, paths }: Aliases, specifier: string): string[] {
  const fallback = baseUrl === undefined ? [] : [posix.join(baseUrl, specifier)];
  if (!paths) return fallback;
  // The matcher works on absolute paths, so the repository poses as the root of a disk.
  const compilerOptions = { baseUrl: posix.join("/", baseUrl ?? paths.folder), paths: paths.patterns };
  try {
    const targets = createPathsMatcher({ path: "/tsconfig.json", config: { compilerOptions } })?.(specifier) ?? [];
    const inRepository = targets.map((target) => target.replace(/^(?:[A-Za-z]:)?\//, ""));
    // Without a `baseUrl` of its own, only the patterns apply.
    return baseUrl === undefined
      ? inRepository.filter((path) => path !== posix.join(paths.folder, specifier))
      : inRepository;
  } catch {
    // It rejects patterns that the compiler rejects too.
    return [];
  }
}
