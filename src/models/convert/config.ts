import { join } from "node:path";
import { z } from "zod";
import { damaged, parseJson, readOptional, unsupported } from "./source-files.js";

const size = z
  .int()
  .positive()
  .lt(2 ** 31);
const tokenId = z.union([z.int(), z.array(z.int()).transform((ids) => ids[0])]).nullish();

const Family = z.object({
  architectures: z.array(z.string()).nullish(),
  model_type: z.string().optional(),
  quantization_config: z.object({ quant_method: z.string().default("an unnamed method") }).nullish(),
});

const Rope = z.object({
  rope_type: z.string().optional(),
  type: z.string().optional(),
  rope_theta: z.number().positive().optional(),
  partial_rotary_factor: z.number().optional(),
  factor: z.number().positive().default(8),
  low_freq_factor: z.number().positive().default(1),
  high_freq_factor: z.number().positive().default(4),
  original_max_position_embeddings: size.default(8192),
});

// The defaults are those of LlamaConfig in transformers.
const Llama = z.object({
  vocab_size: size.max(1_000_000),
  hidden_size: size,
  intermediate_size: size,
  num_hidden_layers: size.max(512),
  num_attention_heads: size,
  num_key_value_heads: size.nullish(),
  head_dim: size.max(4096).nullish(),
  max_position_embeddings: size.default(2048),
  rms_norm_eps: z.number().positive().default(1e-6),
  hidden_act: z.string().default("silu"),
  tie_word_embeddings: z.boolean().default(false),
  rope_theta: z.number().positive().default(10000),
  rope_interleaved: z.boolean().default(false),
  partial_rotary_factor: z.number().default(1),
  rope_scaling: Rope.nullish(),
  // transformers 5 keeps rope_theta and rope_scaling here.
  rope_parameters: Rope.nullish(),
  bos_token_id: tokenId,
  eos_token_id: tokenId,
});

export type Llama3Scaling = z.output<typeof Rope>;

export interface LlamaConfig extends z.output<typeof Llama> {
  num_key_value_heads: number;
  head_dim: number;
  llama3Scaling: Llama3Scaling | undefined;
}

export async function readConfig(folder: string): Promise<LlamaConfig> {
  const path = join(folder, "config.json");
  const text = await readOptional(path);
  if (text === undefined) throw damaged(path, "is missing");

  const family = parseJson(path, text, Family);
  const architecture = family.architectures?.[0] ?? family.model_type ?? "(unnamed)";
  if (!/^llama(ForCausalLM)?$/i.test(architecture)) {
    throw unsupported(`the architecture ${architecture}, only LlamaForCausalLM`);
  }
  if (family.quantization_config) {
    throw unsupported(`weights already quantised with ${family.quantization_config.quant_method}`);
  }

  const config = parseJson(path, text, Llama);
  const rope = config.rope_scaling ?? config.rope_parameters;
  const scaling = rope?.rope_type ?? rope?.type ?? "default";
  if (scaling !== "default" && scaling !== "llama3") throw unsupported(`the rope scaling ${scaling}, only llama3`);
  if (config.rope_interleaved) throw unsupported("interleaved rope");
  if ((rope?.partial_rotary_factor ?? config.partial_rotary_factor) !== 1) throw unsupported("partial rope");
  if (config.hidden_act !== "silu") throw unsupported(`the activation ${config.hidden_act}, only silu`);

  const heads = config.num_attention_heads;
  const keyValueHeads = config.num_key_value_heads ?? heads;
  const headSize = config.head_dim ?? config.hidden_size / heads;
  if (headSize % 2 !== 0 || heads % keyValueHeads !== 0) throw damaged(path, "has head counts that do not fit");
  return {
    ...config,
    num_key_value_heads: keyValueHeads,
    head_dim: headSize,
    rope_theta: rope?.rope_theta ?? config.rope_theta,
    llama3Scaling: rope && scaling === "llama3" ? rope : undefined,
  };
}
