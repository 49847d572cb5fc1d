import { GGMLFileQuantizationType } from "@huggingface/gguf";
import type { Quant } from "../catalogue.js";
import type { Llama3Scaling, LlamaConfig } from "./config.js";
import { field, type Metadata } from "./gguf-header.js";

export interface ExpectedTensor {
  storedName: string;
  name: string;
  shape: number[];
  /** Set for the query and key matrices, whose rows llama.cpp orders differently within each head. */
  rowsPerHead?: number;
}

/** No name, date or version is written, so the same weights always give the same bytes. */
export function llamaMetadata(config: LlamaConfig, quant: Quant): Metadata {
  return {
    "general.architecture": field.string("llama"),
    "general.type": field.string("model"),
    "general.file_type": field.uint32(GGMLFileQuantizationType[quant === "q4_0" ? "Q4_0" : "Q8_0"]),
    "general.quantization_version": field.uint32(2),
    "llama.block_count": field.uint32(config.num_hidden_layers),
    "llama.context_length": field.uint32(config.max_position_embeddings),
    "llama.embedding_length": field.uint32(config.hidden_size),
    "llama.feed_forward_length": field.uint32(config.intermediate_size),
    "llama.attention.head_count": field.uint32(config.num_attention_heads),
    "llama.attention.head_count_kv": field.uint32(config.num_key_value_heads),
    "llama.attention.key_length": field.uint32(config.head_dim),
    "llama.attention.value_length": field.uint32(config.head_dim),
    "llama.attention.layer_norm_rms_epsilon": field.float32(config.rms_norm_eps),
    "llama.rope.dimension_count": field.uint32(config.head_dim),
    "llama.rope.freq_base": field.float32(config.rope_theta),
    "llama.vocab_size": field.uint32(config.vocab_size),
  };
}

/** Every tensor of the model, in an order that does not depend on how the source was sharded. */
export function llamaTensors(config: LlamaConfig, hasOutput: boolean): ExpectedTensor[] {
  const { hidden_size: hidden, intermediate_size: inner, vocab_size: vocabulary, head_dim: head } = config;
  const queries = config.num_attention_heads * head;
  const keys = config.num_key_value_heads * head;
  const tensor = (stored: string, name: string, shape: number[], rowsPerHead?: number): ExpectedTensor => ({
    storedName: `${stored}.weight`,
    name: `${name}.weight`,
    shape,
    rowsPerHead,
  });
  const layers = Array.from({ length: config.num_hidden_layers }, (_, index) => {
    const [from, to] = [`model.layers.${index}`, `blk.${index}`];
    return [
      tensor(`${from}.input_layernorm`, `${to}.attn_norm`, [hidden]),
      tensor(`${from}.self_attn.q_proj`, `${to}.attn_q`, [queries, hidden], head),
      tensor(`${from}.self_attn.k_proj`, `${to}.attn_k`, [keys, hidden], head),
      tensor(`${from}.self_attn.v_proj`, `${to}.attn_v`, [keys, hidden]),
      tensor(`${from}.self_attn.o_proj`, `${to}.attn_output`, [hidden, queries]),
      tensor(`${from}.post_attention_layernorm`, `${to}.ffn_norm`, [hidden]),
      tensor(`${from}.mlp.gate_proj`, `${to}.ffn_gate`, [inner, hidden]),
      tensor(`${from}.mlp.up_proj`, `${to}.ffn_up`, [inner, hidden]),
      tensor(`${from}.mlp.down_proj`, `${to}.ffn_down`, [hidden, inner]),
    ];
  });
  return [
    tensor("model.embed_tokens", "token_embd", [vocabulary, hidden]),
    ...layers.flat(),
    tensor("model.norm", "output_norm", [hidden]),
    ...(hasOutput ? [tensor("lm_head", "output", [vocabulary, hidden])] : []),
  ];
}

/** What each rope frequency is divided by under Llama 3's scaling: 1 for short waves, `factor` for long ones. */
export function ropeDivisors({ head_dim, rope_theta }: LlamaConfig, scaling: Llama3Scaling): Float32Array {
  const { factor, low_freq_factor: low, high_freq_factor: high, original_max_position_embeddings: context } = scaling;
  return Float32Array.from({ length: head_dim / 2 }, (_, pair) => {
    const turns = context / (2 * Math.PI * rope_theta ** ((2 * pair) / head_dim));
    if (turns >= high) return 1;
    if (turns <= low) return factor;
    const unscaledShare = (turns - low) / (high - low);
    return 1 / (unscaledShare + (1 - unscaledShare) / factor);
  });
}
