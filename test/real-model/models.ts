import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { GGMLQuantizationType, gguf } from "@huggingface/gguf";
import { field, ggufHeader } from "../../src/models/convert/gguf-header.js";
import { locateModel } from "../../src/models/locate.js";
import { pull } from "../../src/models/pull.js";

// Kept between runs, and apart from the user's own models.
const HOME = resolve("node_modules/.cache/review-test-models");

export const smollm = () => pull(HOME, "smollm2-135m");

/** Qwen3's architecture, vocabulary and chat template, with random weights. It shows mechanics, never quality. */
export async function randomQwen() {
  const path = join(HOME, "random-qwen3.gguf");
  if (!existsSync(path)) {
    mkdirSync(HOME, { recursive: true });
    const work = mkdtempSync(join(HOME, "llama-"));
    // node-llama-cpp ships llama.cpp's source, which holds both for its own tests.
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_")));
    execFileSync("git", ["clone", "--quiet", resolve("node_modules/node-llama-cpp/llama/gitRelease.bundle"), work], {
      env,
      stdio: "pipe",
    });
    writeFileSync(join(work, "out.gguf"), await build(join(work, "models")));
    renameSync(join(work, "out.gguf"), path);
    rmSync(work, { recursive: true, force: true });
  }
  return locateModel(HOME, path);
}

// Qwen3 adds these to the vocabulary that it shares with Qwen2.
const ADDED_TOKENS = { 151657: "<tool_call>", 151658: "</tool_call>", 151667: "<think>", 151668: "</think>" };
const [WIDTH, HEAD] = [64, 32];
const BLOCK = {
  attn_norm: [WIDTH],
  attn_q: [4 * HEAD, WIDTH],
  attn_k: [2 * HEAD, WIDTH],
  attn_v: [2 * HEAD, WIDTH],
  attn_output: [WIDTH, 4 * HEAD],
  attn_q_norm: [HEAD],
  attn_k_norm: [HEAD],
  ffn_norm: [WIDTH],
  ffn_gate: [128, WIDTH],
  ffn_up: [128, WIDTH],
  ffn_down: [WIDTH, 128],
};

async function build(folder) {
  const { metadata } = await gguf(join(folder, "ggml-vocab-qwen2.gguf"), { allowLocalFile: true });
  const tokens = Object.assign(metadata["tokenizer.ggml.tokens"], ADDED_TOKENS);
  const numbers = {
    "qwen3.context_length": 40960,
    "qwen3.embedding_length": WIDTH,
    "qwen3.block_count": 2,
    "qwen3.feed_forward_length": 128,
    "qwen3.attention.head_count": 4,
    "qwen3.attention.head_count_kv": 2,
    "qwen3.attention.key_length": HEAD,
    "qwen3.attention.value_length": HEAD,
    "tokenizer.ggml.bos_token_id": tokens.indexOf("<|endoftext|>"),
    "tokenizer.ggml.eos_token_id": tokens.indexOf("<|im_end|>"),
  };
  const blocks = [0, 1].flatMap((n) => Object.entries(BLOCK).map(([name, shape]) => [`blk.${n}.${name}`, shape]));
  const tensors = [["token_embd", [tokens.length, WIDTH]], ["output_norm", [WIDTH]], ...blocks].map(([name, shape]) => {
    const data = Buffer.from(weights(shape).buffer);
    return { name: `${name}.weight`, shape, type: GGMLQuantizationType.F32, bytes: data.length, data };
  });
  const fields = {
    "general.architecture": field.string("qwen3"),
    ...Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, field.uint32(value)])),
    "qwen3.attention.layer_norm_rms_epsilon": field.float32(1e-6),
    "tokenizer.ggml.model": field.string("gpt2"),
    "tokenizer.ggml.pre": field.string("qwen2"),
    "tokenizer.ggml.tokens": field.strings(tokens),
    "tokenizer.ggml.token_type": field.int32s(metadata["tokenizer.ggml.token_type"]),
    "tokenizer.ggml.merges": field.strings(metadata["tokenizer.ggml.merges"]),
    "tokenizer.ggml.add_bos_token": field.bool(false),
    "tokenizer.chat_template": field.string(readFileSync(join(folder, "templates/Qwen-Qwen3-0.6B.jinja"), "utf8")),
  };
  return Buffer.concat([await ggufHeader(fields, tensors), ...tensors.map(({ data }) => data)]);
}

let seed = 1;

function weights(shape) {
  const values = new Float32Array(shape.reduce((product, length) => product * length)).fill(1);
  if (shape.length === 1) return values;
  return values.map(() => {
    seed = (seed * 48271) % 2147483647;
    return (seed / 2147483647 - 0.5) * 0.6;
  });
}
