import { wordsIn } from "../../domain/words.js";
import { dialectOf } from "../../syntax/modules/dialects.js";
import { type Suspect, wordFor } from "./surface.js";
import type { Versions } from "./versions.js";

/** A file of the new tree that can hold a stale caller, and the words to look at there. */
interface Candidate {
  path: string;
  words: Set<string>;
}

const MAX_FILES_READ = 500;
const MAX_CANDIDATES = 150;
/** Of the files that hold a common word and nothing else that ties them to the change. */
const MAX_LONG_SHOTS = 10;
// Code that is kept as data, or that another build produced.
const NOT_A_CALLER = /(?:^|\/)(?:_*fixtures?_*|testdata|node_modules|vendor|third[-_]party|dist)\/|\.min\.\w+$/;

/** Searches for the suspects, and once more for the other names that they are exported under. */
export async function candidatesFor(suspects: readonly Suspect[], versions: Versions): Promise<Candidate[]> {
  const direct = await holdersOf(suspects, versions);
  const known = new Set(suspects.filter(({ local }) => !local).map(({ word }) => word));
  const aliases: Suspect[] = [];
  for (const { path } of direct) {
    await versions.keepToTime();
    const names = (await versions.after.module(path))?.exportedAliasesOf(known) ?? [];
    for (const word of names) if (!known.has(word)) aliases.push({ word, path });
  }
  return aliases.length > 0 ? holdersOf([...suspects, ...aliases], versions) : direct;
}

async function holdersOf(suspects: readonly Suspect[], versions: Versions): Promise<Candidate[]> {
  const { files } = versions.after;
  const paths = await nearestHolders(suspects, versions);
  await files.preload(paths);
  const tiers: [Candidate[], Candidate[], Candidate[]] = [[], [], []];
  for (const path of paths) {
    const present = wordsIn((await files.text(path)) ?? "");
    const family = dialectOf(path)?.family;
    const matched = suspects.filter(
      (one) => present.has(one.word) && (one.path === path || (!one.local && dialectOf(one.path)?.family === family)),
    );
    const isTied = ({ alongside }: Suspect): boolean => alongside?.some((word) => present.has(word)) ?? true;
    const namesOrigin = matched.some((one) => one.path === path || present.has(wordFor(one.path)));
    const tier = tiers[namesOrigin ? 0 : matched.some(isTied) ? 1 : 2];
    if (matched.length > 0) tier.push({ path, words: new Set(matched.map(({ word }) => word)) });
  }
  const tied = [...tiers[0], ...tiers[1]];
  const leftOut = new Set(tied.slice(MAX_CANDIDATES).flatMap(({ words }) => [...words]));
  for (const { word, path } of suspects) if (leftOut.has(word)) versions.unchecked.add(path);
  return [...tied, ...tiers[2].slice(0, MAX_LONG_SHOTS)].slice(0, MAX_CANDIDATES);
}

async function nearestHolders(suspects: readonly Suspect[], versions: Versions): Promise<string[]> {
  const origins = [...new Set(suspects.map(({ path }) => path))];
  const words = new Set(suspects.filter(({ local }) => !local).map(({ word }) => word));
  const holders = words.size > 0 ? await versions.after.files.tree.search([...words]) : [];
  const nearness = (path: string): number => origins.reduce((most, one) => Math.max(most, sharedLength(one, path)), 0);
  const nearest = [...new Set([...origins.filter((path) => versions.diffTo(path)), ...holders])]
    .filter((path) => dialectOf(path) && !NOT_A_CALLER.test(path) && versions.diffTo(path)?.status !== "added")
    .map((path) => ({ path, nearness: nearness(path) }))
    .sort((a, b) => b.nearness - a.nearness)
    .map(({ path }) => path);
  if (nearest.length > MAX_FILES_READ) for (const { path, local } of suspects) if (!local) versions.unchecked.add(path);
  return nearest.slice(0, MAX_FILES_READ);
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
