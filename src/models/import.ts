import { existsSync } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { ReviewError } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import { printable } from "../domain/text.js";
import { catalogueEntry, type Quant } from "./catalogue.js";
import { convertModel } from "./convert/convert.js";
import { UnconvertibleError } from "./convert/source-files.js";
import { modelPath, readOrigin } from "./folder.js";
import { type Hub, hubFromEnvironment } from "./hub/client.js";
import { fetchSafetensors } from "./hub/fetch-model.js";
import { chooseIfFirst, install, type Recipe } from "./install.js";
import type { OnProgress } from "./progress.js";
import { absolutePath, checkedName, formatAddress, type HubAddress, nameFrom, parseAddress } from "./reference.js";

export interface ImportOptions {
  name?: string;
  quant: Quant;
  report?: OnProgress;
  hub?: Hub;
}

/** Converts a safetensors model, from a folder or an `hf:` repository, and installs it. */
export async function importSafetensors(home: string, from: string, options: ImportOptions): Promise<ModelFile> {
  const { quant } = options;
  if (/\.gguf(#.*)?$/i.test(from)) {
    const command = `review model ${from.startsWith("hf:") ? "pull" : "use"} ${printable(from)}`;
    throw new ReviewError(`A GGUF file needs no import; run \`${command}\`.`);
  }
  const address = from.startsWith("hf:") ? parseAddress(from) : undefined;
  const source = address ? formatAddress(address) : await existingFolder(from);
  const name = checkedName(options.name ?? `${nameFrom(address?.repository ?? source)}-${quant}`);
  const command = `review model import ${/\s/.test(source) ? `"${source}"` : source} --quant ${quant} --name ${name}`;

  const make: Recipe["make"] = address
    ? convertFromHub(options.hub ?? hubFromEnvironment(), address, quant)
    : (folder, report) => convertInto(folder, source, quant, report);
  // The source may have changed, so an import always runs.
  const existing = () => requireFreeName(home, name, source, quant);
  const model = await install(home, { name, source, command, existing, make }, options.report ?? (() => {}));
  await chooseIfFirst(home, name);
  return model;
}

export function convertFromHub(hub: Hub, address: HubAddress, quant: Quant): Recipe["make"] {
  return async (folder, report) => {
    try {
      return await convertInto(folder, await fetchSafetensors(hub, address, folder, report), quant, report);
    } catch (error) {
      if (error instanceof UnconvertibleError) await rm(folder, { recursive: true });
      throw error;
    }
  };
}

async function convertInto(
  folder: string,
  source: string,
  quant: Quant,
  report: OnProgress,
): ReturnType<Recipe["make"]> {
  // A name of its own: a paused process that has lost its lock must not write into its successor's file.
  const path = join(folder, `${process.pid}.gguf`);
  try {
    return { path, sha256: await convertModel(source, quant, path, report) };
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

async function existingFolder(text: string): Promise<string> {
  const path = absolutePath(text);
  if ((await stat(path).catch(() => undefined))?.isDirectory()) return path;
  throw new ReviewError(`${printable(path)} is not a folder; name the folder that holds config.json, or hf:user/repo.`);
}

async function requireFreeName(home: string, name: string, source: string, quant: Quant): Promise<undefined> {
  const entry = catalogueEntry(name);
  // A catalogue model may be imported from a copy of its files. The pinned checksum then decides.
  if (entry?.quant === quant) return;
  if (entry) throw new ReviewError(`The name ${name} belongs to another model; pass a different --name.`);
  if (existsSync(modelPath(home, name)) && (await readOrigin(home, name))?.source !== source) {
    throw new ReviewError(`There is already a model named ${name}; pass a different --name, or remove that one.`);
  }
}
