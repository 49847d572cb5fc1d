import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gguf } from "@huggingface/gguf";
import { expect } from "vitest";
import type { Quant } from "../../src/models/catalogue.js";
import { convertModel } from "../../src/models/convert/convert.js";
import { sha256, test } from "./fixtures.js";
import {
  BYTE_LEVEL,
  type Files,
  randomTensor,
  TINY_MODEL,
  type TinyOptions,
  tinyLlama,
  writeFiles,
} from "./tiny-llama.js";

async function convert(scratch: string, files: Files, quant: Quant = "q8_0") {
  const path = join(scratch, "out.gguf");
  const hash = await convertModel(await writeFiles(join(scratch, "source"), files), quant, path, () => {});
  const [header, bytes] = await Promise.all([gguf(path, { allowLocalFile: true }), readFile(path)]);
  const data = (name: string) =>
    bytes.subarray(Number(header.tensorDataOffset + (header.tensorInfos.find((t) => t.name === name)?.offset ?? 0n)));
  return { ...header, hash, bytes, data };
}

// Every tensor of these two files equals that of llama.cpp's converter and `llama-quantize --pure`.
// If they change, so do the pinned hashes in the catalogue.
const GOLDEN = {
  q4_0: "14701273013105c853c5f97ed5cfd415db2532d2e26ff6fdd3499689784e10c9",
  q8_0: "995c70168453e1765bb8f498252c50b555b7899ac139ce55679523b942625296",
};

test.for([
  ["q4_0", { dtype: "BF16" }],
  ["q4_0", { dtype: "F16", shards: 2 }],
  ["q8_0", { dtype: "BF16", shards: 3 }],
  ["q8_0", { dtype: "F32" }],
] as const)("the same weights give the same %s bytes from %o", async ([quant, options], { scratch }) => {
  const { hash, bytes } = await convert(scratch, tinyLlama(options), quant);
  expect([hash, sha256(bytes)]).toEqual([GOLDEN[quant], GOLDEN[quant]]);
});

test("writes the shape of the model and its tokenizer", async ({ scratch }) => {
  const { metadata, tensorInfos } = await convert(scratch, tinyLlama());
  expect(metadata).toMatchObject({
    "llama.attention.head_count_kv": 2,
    "llama.rope.dimension_count": 16,
    "llama.rope.freq_base": 500000,
    "tokenizer.ggml.pre": "smollm",
    "tokenizer.ggml.tokens": ["a", "b", "ab", "__proto__", "1", "<s>", "<|end|>", "<think>", "[PAD8]", "[PAD9]"],
    "tokenizer.ggml.token_type": [1, 1, 1, 1, 1, 3, 3, 4, 5, 5],
    "tokenizer.ggml.merges": ["a b"],
    "tokenizer.ggml.bos_token_id": 5,
    "tokenizer.ggml.eos_token_id": 6,
    "tokenizer.ggml.add_bos_token": false,
    "tokenizer.chat_template": "T",
  });
  expect(tensorInfos).toHaveLength(20);
  expect(tensorInfos.find(({ name }) => name === "blk.1.ffn_down.weight")?.shape).toEqual([96n, 64n]);
});

test("interleaves the rows of each key head, and leaves value rows alone", async ({ scratch }) => {
  // The scale of row r is 1, and its second weight is r.
  const values = Float32Array.from({ length: 32 * 64 }, (_, at) => [127, at >> 6][at % 64] ?? 0);
  const edit: TinyOptions["edit"] = (tensors) => {
    for (const kind of "kv") tensors.set(`model.layers.0.self_attn.${kind}_proj.weight`, { shape: [32, 64], values });
  };
  const { data } = await convert(scratch, tinyLlama({ edit }));
  const rows = (name: string) => [0, 1, 2, 3, 15, 16, 17, 18].map((row) => data(name)[row * 68 + 3]);
  expect(rows("blk.0.attn_k.weight")).toEqual([0, 8, 1, 9, 15, 16, 24, 17]);
  expect(rows("blk.0.attn_v.weight")).toEqual([0, 1, 2, 3, 15, 16, 17, 18]);
});

test("streams a tensor that is larger than one batch", async ({ scratch }) => {
  const rows = 20_000;
  const values = Float32Array.from({ length: rows * 64 }, (_, at) => [127, (at >> 6) % 101][at % 64] ?? 0);
  const edit: TinyOptions["edit"] = (tensors) =>
    tensors.set("model.embed_tokens.weight", { shape: [rows, 64], values });
  const embedding = (await convert(scratch, tinyLlama({ edit, config: { vocab_size: rows } }))).data(
    "token_embd.weight",
  );
  const wrong = Array.from({ length: rows }, (_, row) => row).filter((row) => embedding[row * 68 + 3] !== row % 101);
  expect(wrong).toEqual([]);
});

test("keeps an output matrix, a leading BOS and Llama 3's rope scaling", async ({ scratch }) => {
  const files = tinyLlama({
    config: { tie_word_embeddings: false, rope_scaling: { rope_type: "llama3", factor: 32 } },
    tokenizer: { post_processor: { processors: [{}, { single: [{ SpecialToken: { id: "<s>" } }, {}] }] } },
    edit: (tensors) => tensors.set("lm_head.weight", randomTensor([10, 64], 99)),
  });
  const { metadata, tensorInfos, data } = await convert(scratch, { ...files, "chat_template.jinja": "newer" });
  expect(metadata).toMatchObject({ "tokenizer.ggml.add_bos_token": true, "tokenizer.chat_template": "newer" });
  expect(tensorInfos.at(-1)?.name).toBe("output.weight");
  const divisors = Array.from({ length: 8 }, (_, at) => data("rope_freqs.weight").readFloatLE(4 * at));
  expect(divisors).toEqual([1, 1, 1, 1, expect.closeTo(3.29226, 4), 32, 32, 32]);
});

const REFUSED: [string, TinyOptions][] = [
  ["the architecture Qwen3ForCausalLM", { config: { architectures: ["Qwen3ForCausalLM"] } }],
  ["the architecture \\u001b[2J", { config: { architectures: ["\u001b[2J"] } }],
  ["the rope scaling yarn", { config: { rope_scaling: { type: "yarn", factor: 4 } } }],
  ["the rope scaling linear", { config: { rope_parameters: { rope_type: "linear" } } }],
  ["the activation gelu", { config: { hidden_act: "gelu" } }],
  ["quantised with gptq", { config: { quantization_config: { quant_method: "gptq" } } }],
  ["a SentencePiece tokenizer", { tokenizer: { model: { ...TINY_MODEL, byte_fallback: true } } }],
  ["a Unigram tokenizer", { tokenizer: { model: { type: "Unigram" } } }],
  ["the normalizer NFKC", { tokenizer: { normalizer: { type: "NFKC" } } }],
  ["[ByteLevel(prefix space)]", { tokenizer: { pre_tokenizer: { ...BYTE_LEVEL, add_prefix_space: true } } }],
  ["I32 weights", { dtype: "I32" }],
  ["the tensor model.norm.bias", { edit: (tensors) => tensors.set("model.norm.bias", randomTensor([64], 1)) }],
  ["lacks the tensor lm_head.weight", { config: { tie_word_embeddings: false } }],
  ["as [96,64] where config.json implies [128,64]", { config: { intermediate_size: 128 } }],
  ["config.json has no valid hidden_size", { config: { hidden_size: "wide" } }],
  [
    "NaN or out-of-range weights in model.norm",
    { edit: (all) => all.get("model.norm.weight")?.values.fill(Number.NaN) },
  ],
];

test.for(REFUSED)("refuses and says %s", async ([words, options], { scratch }) => {
  await expect(convert(scratch, tinyLlama(options))).rejects.toThrow(words);
});

test.for([
  ["model.safetensors is cut off", { "model.safetensors": tinyLlama()["model.safetensors"]?.slice(0, -1) ?? "" }],
  ["model.safetensors is not a safetensors file", { "model.safetensors": "version https://git-lfs" }],
  ["config.json is not valid JSON", { "config.json": "{" }],
  ["b.safetensors is missing", { "model.safetensors.index.json": '{"weight_map": {"a": "b.safetensors"}}' }],
  ["has no valid weight_map.a", { "model.safetensors.index.json": '{"weight_map": {"a": "../b.safetensors"}}' }],
] as const)("reports that %s", async ([words, files], { scratch }) => {
  await expect(convert(scratch, { ...tinyLlama(), ...files })).rejects.toThrow(words);
});
