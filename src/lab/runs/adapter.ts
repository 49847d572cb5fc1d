import { basename, resolve } from "node:path";
import { gguf } from "@huggingface/gguf";
import { ReviewError } from "../../domain/errors.js";
import type { ModelFile, ModelIdentity } from "../../domain/model.js";
import { adaptedHash } from "../../models/adapted.js";
import { hashFile } from "../../models/identify.js";

/** In an adapter's header, the SHA-256 of the model that it was trained on. */
export const BASE_KEY = "review.base.sha256";

/** The model with a LoRA adapter that was trained on it. llama.cpp would take one for any model of its shape. */
export async function withAdapter(base: ModelFile, path: string): Promise<{ file: ModelFile; adapter: ModelIdentity }> {
  const adapterPath = resolve(path);
  const header = await gguf(adapterPath, { allowLocalFile: true }).catch(() => undefined);
  const metadata = new Map<string, unknown>(Object.entries(header?.metadata ?? {}));
  if (metadata.get("general.type") !== "adapter") {
    throw new ReviewError(`${path} is not a LoRA adapter in GGUF form; give --adapter one.`);
  }
  if (metadata.get(BASE_KEY) !== base.sha256) {
    const fault = metadata.has(BASE_KEY) ? `was trained on another model than ${base.name}` : "does not name its model";
    throw new ReviewError(`${path} ${fault}; make an adapter for ${base.name} with \`review lab train\`.`);
  }
  const adapter = { name: basename(path, ".gguf"), sha256: await hashFile(adapterPath) };
  return {
    adapter,
    file: { ...base, name: `${base.name}+${adapter.name}`, sha256: adaptedHash(base, adapter), adapterPath },
  };
}
