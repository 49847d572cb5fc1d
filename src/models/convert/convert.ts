import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { GGMLQuantizationType } from "@huggingface/gguf";
import type { Quant } from "../catalogue.js";
import { requireSpace } from "../disk-space.js";
import type { OnProgress } from "../progress.js";
import { type LlamaConfig, readConfig } from "./config.js";
import { aligned, ggufHeader } from "./gguf-header.js";
import { llamaMetadata, llamaTensors, ropeDivisors } from "./llama.js";
import { readStoredTensors } from "./safetensors.js";
import { unsupported } from "./source-files.js";
import { convertTensor, type OutputTensor } from "./tensor.js";
import { readTokenizer } from "./tokenizer.js";

/** Streams the Llama model in `folder` into a GGUF file, and returns that file's SHA-256. */
export async function convertModel(folder: string, quant: Quant, path: string, report: OnProgress): Promise<string> {
  const config = await readConfig(folder);
  const metadata = { ...llamaMetadata(config, quant), ...(await readTokenizer(folder, config)) };
  const tensors = [...ropeTensors(config), ...(await weightTensors(folder, config, quant))];
  const header = await ggufHeader(metadata, tensors);
  const bytes = tensors.reduce((sum, tensor) => sum + aligned(tensor.bytes), header.length);
  report({ kind: "convert", quant, bytes });
  await requireSpace(dirname(path), bytes);

  const hash = createHash("sha256");
  async function* hashed(): AsyncGenerator<Uint8Array> {
    let done = 0;
    for await (const chunk of fileChunks(header, tensors)) {
      hash.update(chunk);
      done += chunk.length;
      report({ kind: "advance", done });
      yield chunk;
    }
  }
  await pipeline(hashed, createWriteStream(path, { highWaterMark: 1 << 22 }));
  return hash.digest("hex");
}

export async function* fileChunks(header: Uint8Array, tensors: OutputTensor[]): AsyncGenerator<Uint8Array> {
  yield header;
  for (const tensor of tensors) {
    yield* tensor.data();
    yield new Uint8Array(aligned(tensor.bytes) - tensor.bytes);
  }
}

async function weightTensors(folder: string, config: LlamaConfig, quant: Quant): Promise<OutputTensor[]> {
  const stored = await readStoredTensors(folder);
  // Without an output matrix llama.cpp reuses the embedding, which is what tying means.
  const expected = llamaTensors(config, !config.tie_word_embeddings || stored.has("lm_head.weight"));
  const known = new Set(expected.map((tensor) => tensor.storedName));
  // Old checkpoints store inv_freq, which follows from the configuration.
  const stranger = [...stored.keys()].find((name) => !known.has(name) && !name.endsWith(".rotary_emb.inv_freq"));
  if (stranger) throw unsupported(`a model with the tensor ${stranger}, which plain Llama lacks`);
  return expected.map((tensor) => convertTensor(tensor, stored.get(tensor.storedName), quant));
}

function ropeTensors(config: LlamaConfig): OutputTensor[] {
  if (!config.llama3Scaling) return [];
  const { buffer, length, byteLength: bytes } = ropeDivisors(config, config.llama3Scaling);
  const data = () => [new Uint8Array(buffer)];
  return [{ name: "rope_freqs.weight", shape: [length], type: GGMLQuantizationType.F32, bytes, data }];
}
