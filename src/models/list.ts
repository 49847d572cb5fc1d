import { readdir, stat } from "node:fs/promises";
import { CATALOGUE, catalogueEntry } from "./catalogue.js";
import { installedNames, modelPath, partialFolder, readChoice, readOrigin } from "./folder.js";
import { findModel } from "./locate.js";
import { isName, parseReference } from "./reference.js";

export interface ListedModel {
  name: string;
  state: "installed" | "available" | "unfinished" | "damaged" | "missing";
  chosen: boolean;
  bytes: number | null;
  sha256: string | null;
  path: string | null;
  source: string | null;
  role: string | null;
}

/** The catalogue, then whatever else is installed or half downloaded, then the user's own file if one is chosen. */
export async function list(home: string): Promise<ListedModel[]> {
  const choice = await readChoice(home);
  const unfinished = await unfinishedNames(home);
  const names = [...CATALOGUE.map(({ name }) => name), ...(await installedNames(home)), ...unfinished];
  const models = new Set(choice ? [...names, choice] : names);
  return Promise.all([...models].map((model) => describe(home, model, model === choice, unfinished.includes(model))));
}

async function describe(home: string, model: string, chosen: boolean, unfinished: boolean): Promise<ListedModel> {
  const reference = parseReference(model);
  const path = reference.kind === "path" ? reference.path : modelPath(home, reference.name);
  const entry = catalogueEntry(model);
  const [whole, stats] = await Promise.all([findModel(home, model), stat(path).catch(() => undefined)]);
  const absent = unfinished ? "unfinished" : entry ? "available" : "missing";
  return {
    name: reference.name,
    state: whole ? "installed" : stats ? "damaged" : absent,
    chosen,
    bytes: stats?.size ?? entry?.bytes ?? null,
    sha256: whole?.sha256 ?? entry?.sha256 ?? null,
    path: stats ? path : null,
    source: entry?.address ?? (reference.kind === "path" ? path : ((await readOrigin(home, model))?.source ?? null)),
    role: entry?.role ?? null,
  };
}

async function unfinishedNames(home: string): Promise<string[]> {
  const entries = await readdir(partialFolder(home, "")).catch(() => []);
  return entries.filter(isName).sort();
}
