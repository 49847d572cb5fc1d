import { GGMLQuantizationType } from "@huggingface/gguf";

// [weights, bytes] of one block of each ggml type. @huggingface/gguf does not export its sizes.
const BLOCKS: Record<string, readonly [number, number]> = {
  F32: [1, 4],
  F16: [1, 2],
  BF16: [1, 2],
  Q4_0: [32, 18],
  Q4_1: [32, 20],
  Q5_0: [32, 22],
  Q5_1: [32, 24],
  Q8_0: [32, 34],
  Q2_K: [256, 84],
  Q3_K: [256, 110],
  Q4_K: [256, 144],
  Q5_K: [256, 176],
  Q6_K: [256, 210],
  IQ1_S: [256, 50],
  IQ1_M: [256, 56],
  IQ2_XXS: [256, 66],
  IQ2_XS: [256, 74],
  IQ2_S: [256, 82],
  IQ3_XXS: [256, 98],
  IQ3_S: [256, 110],
  IQ4_NL: [32, 18],
  IQ4_XS: [256, 136],
  TQ1_0: [256, 54],
  TQ2_0: [256, 66],
  MXFP4: [32, 17],
};

export function weightCount(shape: readonly number[]): number {
  return shape.reduce((product, length) => product * length, 1);
}

export function tensorBytes(type: GGMLQuantizationType, shape: readonly number[]): number | undefined {
  const block = BLOCKS[GGMLQuantizationType[type]];
  return block && (weightCount(shape) / block[0]) * block[1];
}
