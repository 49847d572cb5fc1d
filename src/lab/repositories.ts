import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { z } from "zod";
import { ReviewError } from "../domain/errors.js";
import { presentCommits } from "../git/commit-ids.js";
import { openRepository, type Repository } from "../git/repository.js";
import { checkName, type Lab, NAME } from "./folder.js";

const FILE = "repositories.jsonl";
const SOURCE = z.object({ name: NAME, path: z.string(), tip: z.string() });

/** A clone that tasks were compiled from. */
export type Source = z.infer<typeof SOURCE>;

export const sourcesOf = (lab: Lab): Source[] => lab.rows(FILE, SOURCE);

/** The names in a list such as `hono,werkzeug`. */
export function repositoriesIn(lab: Lab, list?: string): string[] | undefined {
  const known = sourcesOf(lab).map(({ name }) => name);
  const names = list?.split(",").map((name) => name.trim());
  const stranger = names?.find((name) => !known.includes(name));
  if (stranger === undefined) return names;
  throw new ReviewError(`This lab has no repository called "${stranger}"; it has ${known.join(", ")}.`);
}

const isFolder = (path: string): boolean => !!statSync(path, { throwIfNoEntry: false })?.isDirectory();

/** With git running at the root, since history gives every path from there. */
export async function openClone(path: string): Promise<Repository> {
  if (!isFolder(path)) throw new ReviewError(`${path} is not a folder; name a clone.`);
  return openRepository((await openRepository(resolve(path))).root);
}

/** The name that a clone has in this lab. One that has moved keeps its name; another repository cannot take it. */
export async function nameFor(lab: Lab, { git, root }: Repository, given?: string): Promise<string> {
  const sources = sourcesOf(lab);
  const usual = basename(root, ".git")
    .replace(/[^\w.-]/g, "_")
    .replace(/^\W/, "_")
    .slice(0, 64);
  const name = checkName(given ?? sources.find(({ path }) => path === root)?.name ?? usual, "a repository");
  const known = sources.find((source) => source.name === name);
  if (!known || known.path === root || (await presentCommits(git, [known.tip])).size > 0) return name;
  throw new ReviewError(
    `This lab already has another repository called ${name}, in ${known.path}; give this one a --name.`,
  );
}

export function saveSource(lab: Lab, source: Source): void {
  const others = sourcesOf(lab).filter(({ name }) => name !== source.name);
  lab.writeRows(
    FILE,
    [...others, source].sort((a, b) => (a.name < b.name ? -1 : 1)),
  );
}

/** By name. A missing clone stops the step, so that it is never mistaken for failed attempts or lost anchors. */
export async function openSources(lab: Lab, only?: ReadonlySet<string>): Promise<Map<string, Repository>> {
  const clones = new Map<string, Repository>();
  for (const { name, path, tip } of sourcesOf(lab).filter(({ name }) => !only || only.has(name))) {
    const clone = isFolder(path) ? await openClone(path) : undefined;
    if (!clone || (await presentCommits(clone.git, [tip])).size === 0) {
      throw new ReviewError(
        `The clone of ${name} is no longer in ${path}; run \`review lab compile PATH --name ${name}\` on one.`,
      );
    }
    clones.set(name, clone);
  }
  return clones;
}
