import { OutOfTimeError, ReviewError } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import { printable } from "../domain/text.js";
import { type Adapted, adaptedHash, readAdapted } from "./adapted.js";
import { catalogueEntry } from "./catalogue.js";
import { modelPath, readChoice, readOrigin } from "./folder.js";
import { identify } from "./identify.js";
import { parseReference } from "./reference.js";

/** The model to review with. This runs on every commit: it downloads nothing and imports little. */
export async function locateModel(home: string, requested?: string, signal?: AbortSignal): Promise<ModelFile> {
  const wanted = await wantedModel(home, requested);
  if (!wanted) throw new ReviewError("No model is set up; run `review setup`.");
  const reference = parseReference(wanted);
  const { name } = reference;

  if (reference.kind === "path") {
    const found = await identify(home, reference.path, signal);
    if ("sha256" in found) return { name, sha256: found.sha256, path: reference.path };
    throw new ReviewError(
      `The model ${printable(reference.path)} ${found.fault}; name a whole GGUF model, or see \`review model list\`.`,
    );
  }

  const path = modelPath(home, name);
  const [origin, adapted] = await Promise.all([readOrigin(home, name), readAdapted(home, name)]);
  const found = await identify(home, path, signal, adapted ? "adapter" : "model");
  const entry = catalogueEntry(name);
  const expected = entry?.sha256 ?? origin?.sha256;
  if ("sha256" in found && (!expected || found.sha256 === expected)) {
    const file = { name, sha256: found.sha256, path };
    return adapted ? onItsBase(file, adapted, await locateModel(home, adapted.base, signal)) : file;
  }

  const fault = "fault" in found ? found.fault : "no longer matches its checksum";
  const command = entry || reference.kind === "hub" ? `review model pull ${wanted}` : origin?.command;
  const advice = command ? `run \`${printable(command)}\`` : "`review model list` shows the models there are";
  throw new ReviewError(`The model ${name} ${fault}; ${advice}.`);
}

/** llama.cpp would apply an adapter to any model of the same shape. */
function onItsBase(adapter: ModelFile, { baseSha256 }: Adapted, base: ModelFile): ModelFile {
  if (base.sha256 === baseSha256)
    return { name: adapter.name, sha256: adaptedHash(base, adapter), path: base.path, adapterPath: adapter.path };
  throw new ReviewError(
    `${adapter.name} was trained on other weights than ${base.name} has now; restore them, or run \`review lab adopt --undo\`.`,
  );
}

/** The model without any adapter, and what `--model` takes to find it again. */
export async function locateBase(home: string, requested?: string): Promise<ModelFile & { reference: string }> {
  const file = await locateModel(home, requested);
  if (file.adapterPath) return locateBase(home, (await readAdapted(home, file.name))?.base);
  return { ...file, reference: file.path === modelPath(home, file.name) ? file.name : file.path };
}

/** The name, address or path that applies, whether or not such a model is there. */
export async function wantedModel(home: string, requested?: string): Promise<string | undefined> {
  return requested || process.env.REVIEW_MODEL || (await readChoice(home));
}

/** Like `locateModel`, for callers that have their own remedy for a missing or damaged model. */
export async function findModel(home: string, requested: string, signal?: AbortSignal): Promise<ModelFile | undefined> {
  return locateModel(home, requested, signal).catch((error: unknown) => {
    if (error instanceof ReviewError && !(error instanceof OutOfTimeError)) return undefined;
    throw error;
  });
}
