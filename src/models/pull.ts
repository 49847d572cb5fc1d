import { ReviewError } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import { printable } from "../domain/text.js";
import { CATALOGUE, type CatalogueEntry, catalogueEntry } from "./catalogue.js";
import { readOrigin } from "./folder.js";
import { type Hub, hubFromEnvironment } from "./hub/client.js";
import { fetchGguf } from "./hub/fetch-model.js";
import { findFile } from "./hub/listing.js";
import { convertFromHub } from "./import.js";
import { chooseIfFirst, install, type Recipe } from "./install.js";
import { findModel, locateModel } from "./locate.js";
import type { OnProgress } from "./progress.js";
import { formatAddress, type HubAddress, parseAddress, parseReference } from "./reference.js";

export interface PullOptions {
  report?: OnProgress;
  hub?: Hub;
}

/** Gets a catalogue model or an `hf:` GGUF file into `home`, unless it is already there and whole. */
export async function pull(home: string, requested: string, options: PullOptions = {}): Promise<ModelFile> {
  const reference = parseReference(requested);
  if (reference.kind === "path") {
    throw new ReviewError(`A local file needs no pull; run \`review model use ${printable(requested)}\`.`);
  }
  const { name } = reference;
  const existing = () => findModel(home, name);
  let model = await existing();
  if (!model) {
    const entry = catalogueEntry(name);
    const address = reference.kind === "hub" ? reference.address : await knownAddress(home, name, entry);
    const source = formatAddress(address);
    const make = maker(options.hub ?? hubFromEnvironment(), address, entry);
    const recipe = { name, source, command: `review model pull ${entry ? name : source}`, existing, make };
    model = await install(home, recipe, options.report ?? (() => {}));
  }
  await chooseIfFirst(home, name);
  return model;
}

async function knownAddress(home: string, name: string, entry: CatalogueEntry | undefined): Promise<HubAddress> {
  const source = entry?.address ?? (await readOrigin(home, name))?.source;
  if (!source) {
    const names = CATALOGUE.map((known) => known.name).join(", ");
    throw new ReviewError(`There is no model named ${name}; name one of ${names}, or hf:user/repo/file.gguf.`);
  }
  // The user's own import cannot be pulled. Locating it fails with the command that makes it again.
  if (!entry && !/^hf:.*\.gguf(#|$)/i.test(source)) await locateModel(home, name);
  return parseAddress(source);
}

function maker(hub: Hub, address: HubAddress, entry: CatalogueEntry | undefined): Recipe["make"] {
  if (entry?.quant) return convertFromHub(hub, address, entry.quant);
  if (/-\d{5}-of-(?!00001)\d{5}\.gguf$/.test(address.file)) {
    throw new ReviewError(`${printable(address.file)} is one part of a split GGUF model; name a single-file one.`);
  }
  return async (folder, report) => {
    const pinned = entry && { ...address, bytes: entry.bytes, checksum: entry.sha256 };
    const remote = pinned ?? (await findFile(hub, address, report));
    const path = await fetchGguf(hub, remote, folder, report);
    return { path, sha256: remote.checksum.length === 64 ? remote.checksum : undefined };
  };
}
