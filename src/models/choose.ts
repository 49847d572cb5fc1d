import type { ModelFile } from "../domain/model.js";
import { DEFAULT_MODEL, FALLBACK_MODEL } from "./catalogue.js";
import { writeChoice } from "./folder.js";
import { HubRefusedError } from "./hub/client.js";
import { locateModel, wantedModel } from "./locate.js";
import { type PullOptions, pull } from "./pull.js";
import { parseReference } from "./reference.js";

/** Makes a model that is there and whole the one that reviews use. */
export async function choose(home: string, requested: string): Promise<ModelFile> {
  const { kind } = parseReference(requested);
  const model = await locateModel(home, requested);
  await writeChoice(home, kind === "path" ? model.path : model.name);
  return model;
}

/** Gets and chooses the model that the user named or chose before, or else the default. */
export async function setUp(home: string, requested: string | undefined, options: PullOptions): Promise<ModelFile> {
  const wanted = (await wantedModel(home, requested)) ?? (await pullDefault(home, options)).name;
  if (parseReference(wanted).kind !== "path") await pull(home, wanted, options);
  return choose(home, wanted);
}

async function pullDefault(home: string, options: PullOptions): Promise<ModelFile> {
  try {
    return await pull(home, DEFAULT_MODEL, options);
  } catch (error) {
    if (!(error instanceof HubRefusedError)) throw error;
    const text =
      `The hub refused the default model, ${DEFAULT_MODEL}, so ${FALLBACK_MODEL} is taken instead. ` +
      "It answers open review questions at about chance, so expect pattern checks rather than a full review. " +
      `For a full review, get a GGUF file of ${DEFAULT_MODEL} another way and run \`review model use FILE\`.`;
    options.report?.({ kind: "notice", text });
    return pull(home, FALLBACK_MODEL, options);
  }
}
