import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { toHalf } from "../../src/models/convert/half.js";

export type Files = Record<string, Uint8Array | string>;

export interface Tensor {
  shape: number[];
  values: Float32Array;
}

export interface TinyOptions {
  dtype?: string;
  shards?: number;
  config?: object;
  tokenizer?: object;
  edit?(tensors: Map<string, Tensor>): void;
}

export const BYTE_LEVEL = { type: "ByteLevel", add_prefix_space: false, use_regex: true };
export const TINY_MODEL = {
  type: "BPE",
  vocab: Object.fromEntries(["a", "b", "ab", "__proto__", "1"].map((token, id) => [token, id])),
  merges: [["a", "b"]],
};

const CONFIG = {
  architectures: ["LlamaForCausalLM"],
  model_type: "llama",
  vocab_size: 10,
  hidden_size: 64,
  intermediate_size: 96,
  num_hidden_layers: 2,
  num_attention_heads: 4,
  num_key_value_heads: 2,
  rope_theta: 500000,
  tie_word_embeddings: true,
};
const TOKENIZER = {
  added_tokens: ["<s>", "<|end|>", "<think>"].map((content, at) => ({ id: 5 + at, content, special: at === 0 })),
  pre_tokenizer: { type: "Sequence", pretokenizers: [{ type: "Digits", individual_digits: true }, BYTE_LEVEL] },
  model: TINY_MODEL,
};
const LAYER = {
  input_layernorm: [64],
  post_attention_layernorm: [64],
  "self_attn.q_proj": [64, 64],
  "self_attn.k_proj": [32, 64],
  "self_attn.v_proj": [32, 64],
  "self_attn.o_proj": [64, 64],
  "mlp.gate_proj": [96, 64],
  "mlp.up_proj": [96, 64],
  "mlp.down_proj": [64, 96],
};

/** Multiples of 1/256 in [-0.5, 0.5), which BF16, F16 and F32 all hold exactly. */
export function randomTensor(shape: number[], seed: number): Tensor {
  let state = seed + 1;
  const values = Float32Array.from({ length: shape.reduce((a, b) => a * b) }, () => {
    state = (state * 48271) % 2147483647;
    return ((state % 256) - 128) / 256;
  });
  return { shape, values };
}

/** The files of a two-layer Llama repository with fixed random weights. */
export function tinyLlama({ dtype = "BF16", shards = 1, config, tokenizer, edit }: TinyOptions = {}): Files {
  const shapes = [
    ...Object.entries({ embed_tokens: [10, 64], norm: [64] }),
    ...[0, 1].flatMap((n) => Object.entries(LAYER).map(([name, shape]) => [`layers.${n}.${name}`, shape] as const)),
  ];
  const tensors = new Map(shapes.map(([name, shape], seed) => [`model.${name}.weight`, randomTensor(shape, seed)]));
  edit?.(tensors);

  const shardOf = (at: number) =>
    shards > 1 ? `model-0000${(at % shards) + 1}-of-0000${shards}.safetensors` : "model.safetensors";
  const weightMap = Object.fromEntries([...tensors.keys()].map((name, at) => [name, shardOf(at)]));
  const files: Files = {
    "config.json": JSON.stringify({ ...CONFIG, ...config }),
    "tokenizer.json": JSON.stringify({ ...TOKENIZER, ...tokenizer }),
    "tokenizer_config.json": JSON.stringify({
      bos_token: "<s>",
      eos_token: { content: "<|end|>" },
      chat_template: "T",
    }),
  };
  if (shards > 1) files["model.safetensors.index.json"] = JSON.stringify({ weight_map: weightMap });
  for (const file of new Set(Object.values(weightMap))) {
    const held = [...tensors].filter(([name]) => weightMap[name] === file);
    files[file] = safetensors(held, dtype);
  }
  return files;
}

export async function writeFiles(folder: string, files: Files): Promise<string> {
  await mkdir(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  return folder;
}

export function safetensors(tensors: [string, Tensor][], dtype: string): Buffer {
  const header: Record<string, object> = { __metadata__: { format: "pt" } };
  let end = 0;
  const data = tensors.map(([name, { shape, values }]) => {
    const bytes = new Uint8Array(encode(values, dtype).buffer);
    header[name] = { dtype, shape, data_offsets: [end, end + bytes.length] };
    end += bytes.length;
    return bytes;
  });
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([new Uint8Array(BigUint64Array.of(BigInt(json.length)).buffer), json, ...data]);
}

function encode(values: Float32Array, dtype: string): Float32Array | Uint16Array {
  if (dtype === "BF16") return Uint16Array.from(new Uint32Array(values.buffer), (bits) => bits >>> 16);
  return dtype === "F16" ? Uint16Array.from(values, toHalf) : values;
}
