import { createWriteStream, renameSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { gguf } from "@huggingface/gguf";
import { z } from "zod";
import { ReviewError } from "../../domain/errors.js";
import type { ModelFile } from "../../domain/model.js";
import { fileChunks } from "../../models/convert/convert.js";
import { field, ggufHeader } from "../../models/convert/gguf-header.js";
import { readShard, type StoredTensor } from "../../models/convert/safetensors.js";
import { convertTensor, type OutputTensor } from "../../models/convert/tensor.js";
import { BASE_KEY } from "../runs/adapter.js";

const MODULES: Record<string, string> = {
  q_proj: "attn_q",
  k_proj: "attn_k",
  v_proj: "attn_v",
  o_proj: "attn_output",
  gate_proj: "ffn_gate",
  up_proj: "ffn_up",
  down_proj: "ffn_down",
};
const STORED_NAME = /\.layers\.(\d+)\.\w+\.(\w+)\.lora_([AB])\.weight$/;

/** Writes PEFT's weights as a GGUF adapter that names the model it belongs to. */
export async function convertAdapter(weights: string, alpha: number, base: ModelFile, target: string): Promise<void> {
  const header = new Map<string, unknown>(Object.entries((await gguf(base.path, { allowLocalFile: true })).metadata));
  const architecture = z.string().parse(header.get("general.architecture"));
  // Llama alone has its query and key rows in another order than in PEFT. A miss would load without an error.
  const headsOf = (module: string): number | undefined => {
    const key = { attn_q: "head_count", attn_k: "head_count_kv" }[module];
    return key && architecture === "llama" ? z.int().parse(header.get(`llama.attention.${key}`)) : undefined;
  };
  const tensors = (await readShard(weights)).map((stored) => loraTensor(stored, headsOf));
  const metadata = {
    "general.architecture": field.string(architecture),
    "general.type": field.string("adapter"),
    "adapter.type": field.string("lora"),
    "adapter.lora.alpha": field.float32(alpha),
    [BASE_KEY]: field.string(base.sha256),
  };
  await pipeline(fileChunks(await ggufHeader(metadata, tensors), tensors), createWriteStream(`${target}.partial`));
  renameSync(`${target}.partial`, target);
}

function loraTensor(stored: StoredTensor, headsOf: (module: string) => number | undefined): OutputTensor {
  const [, layer, peftModule = "", half] = STORED_NAME.exec(stored.name) ?? [];
  const module = MODULES[peftModule];
  if (!module) throw new ReviewError(`${stored.path} holds ${stored.name}, which is no part of a plain LoRA adapter.`);
  const { shape } = stored;
  const heads = half === "B" ? headsOf(module) : undefined;
  const name = `blk.${layer}.${module}.weight.lora_${half?.toLowerCase()}`;
  return convertTensor(
    { storedName: stored.name, name, shape, rowsPerHead: heads && (shape[0] ?? 0) / heads },
    stored,
    "f32",
  );
}
