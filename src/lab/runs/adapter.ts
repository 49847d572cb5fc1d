import { basename, resolve } from "node:path";
import { gguf } from "@huggingface/gguf";
import { ReviewError } from "../../domain/errors.js";
import { hashOf } from "../../domain/hash.js";
import type { ModelFile, ModelIdentity } from "../../domain/model.js";
import { hashFile } from "../../models/identify.js";

/** The model with a LoRA adapter. Its hash stands for both, so no cache serves one's answers to the other. */
export async function withAdapter(base: ModelFile, path: string): Promise<{ file: ModelFile; adapter: ModelIdentity }> {
  const adapterPath = resolve(path);
  const header = await gguf(adapterPath, { allowLocalFile: true }).catch(() => undefined);
  if (new Map<string, unknown>(Object.entries(header?.metadata ?? {})).get("general.type") !== "adapter") {
    throw new ReviewError(`${path} is not a LoRA adapter in GGUF form; give --adapter one.`);
  }
  const adapter = { name: basename(path, ".gguf"), sha256: await hashFile(adapterPath) };
  return {
    adapter,
    file: { ...base, name: `${base.name}+${adapter.name}`, sha256: hashOf(base.sha256, adapter.sha256), adapterPath },
  };
}
