import { HALF_INFINITY, toHalf } from "./half.js";

// Every step is rounded to single precision, so the blocks equal those of ggml's reference quantisers bit for bit.
const { fround } = Math;

export const BLOCK_WEIGHTS = 32;

/** Fills `blocks`. Returns false if a weight is NaN, infinite or too large for a block's scale. */
export type Quantiser = (weights: Float32Array, blocks: Uint8Array) => boolean;

/** A block is a half-precision scale, then 16 bytes: weight j in the low bits and weight j + 16 in the high. */
export const quantiseQ4: Quantiser = (weights, blocks) => {
  const bits = new Int32Array(weights.buffer, weights.byteOffset, weights.length);
  for (let from = 0, to = 0; from < weights.length; from += BLOCK_WEIGHTS, to += 18) {
    // ggml takes +0 as the largest of a block of zeros, whatever their signs.
    const scale = fround(((weights[indexOfLargest(bits, from)] as number) + 0) / -8);
    if (!writeScale(scale, blocks, to)) return false;
    const inverse = scale ? fround(1 / scale) : 0;
    for (let j = 0; j < 16; j++) {
      const low = fround(fround((weights[from + j] as number) * inverse) + 8.5) | 0;
      const high = fround(fround((weights[from + j + 16] as number) * inverse) + 8.5) | 0;
      // Levels run from 0 to 16; this turns 16 into 15 without a branch.
      blocks[to + 2 + j] = (low - (low >> 4)) | ((high - (high >> 4)) << 4);
    }
  }
  return true;
};

/** A block is a half-precision scale, then 32 signed bytes. */
export const quantiseQ8: Quantiser = (weights, blocks) => {
  const bits = new Int32Array(weights.buffer, weights.byteOffset, weights.length);
  for (let from = 0, to = 0; from < weights.length; from += BLOCK_WEIGHTS, to += 34) {
    const scale = fround(Math.abs(weights[indexOfLargest(bits, from)] as number) / 127);
    if (!writeScale(scale, blocks, to)) return false;
    const inverse = scale ? fround(1 / scale) : 0;
    for (let j = 0; j < BLOCK_WEIGHTS; j++) {
      // Rounds halves away from zero, as C's roundf does and Math.round does not.
      const level = fround((weights[from + j] as number) * inverse);
      blocks[to + 2 + j] = ((level * 2) | 0) - (level | 0);
    }
  }
  return true;
};

/** The first weight of greatest magnitude. Magnitudes order as their bits do, with NaN on top. */
function indexOfLargest(bits: Int32Array, from: number): number {
  let largest = 0;
  let index = from;
  for (let at = from; at < from + BLOCK_WEIGHTS; at++) {
    const magnitude = (bits[at] as number) & 0x7fffffff;
    // All ones where this weight is larger. A branch here would be mispredicted several times a block.
    const larger = (largest - magnitude) >> 31;
    largest ^= (largest ^ magnitude) & larger;
    index ^= (index ^ at) & larger;
  }
  return index;
}

function writeScale(scale: number, blocks: Uint8Array, at: number): boolean {
  const half = toHalf(scale);
  blocks[at] = half;
  blocks[at + 1] = half >> 8;
  return (half & HALF_INFINITY) !== HALF_INFINITY;
}
