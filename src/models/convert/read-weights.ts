import { type FileHandle, open } from "node:fs/promises";
import { weightCount } from "../tensor-bytes.js";
import { fromHalf } from "./half.js";
import type { StoredTensor } from "./safetensors.js";
import { damaged } from "./source-files.js";

export const BYTES_PER_WEIGHT = new Map([
  ["BF16", 2],
  ["F16", 2],
  ["F32", 4],
]);

// Bounds memory whatever the size of the model, and keeps a batch in the processor's cache.
const BATCH_WEIGHTS = 1 << 19;

let halfValues: Float32Array | undefined;

/** A tensor's weights in batches that are multiples of `step`. Each batch overwrites the one before. */
export async function* readWeights(tensor: StoredTensor, step: number): AsyncGenerator<Float32Array> {
  const total = weightCount(tensor.shape);
  const width = tensor.bytes / total;
  const batch = Math.min(total, Math.ceil(BATCH_WEIGHTS / step) * step);
  const weights = new Float32Array(batch);
  let [current, spare] = [new Uint8Array(batch * width), new Uint8Array(batch * width)];
  const file = await open(tensor.path);
  const read = (into: Uint8Array, first: number) =>
    fill(file, into.subarray(0, Math.max(0, total - first) * width), tensor.start + first * width);
  try {
    let reading = read(current, 0);
    for (let first = 0; first < total; first += batch) {
      if (!(await reading)) throw damaged(tensor.path, "could not be read to its end");
      // The next batch is read while this one is converted.
      reading = read(spare, first + batch);
      const part = weights.subarray(0, total - first);
      widen(tensor.dtype, current.buffer, part);
      yield part;
      [current, spare] = [spare, current];
    }
  } finally {
    await file.close();
  }
}

/** Never rejects, because nothing is waiting for a read ahead. */
async function fill(file: FileHandle, into: Uint8Array, position: number): Promise<boolean> {
  const result = await file.read(into, 0, into.length, position).catch(() => undefined);
  return result?.bytesRead === into.length;
}

function widen(dtype: string, stored: ArrayBuffer, weights: Float32Array): void {
  const count = weights.length;
  if (dtype === "F32") {
    weights.set(new Float32Array(stored, 0, count));
  } else if (dtype === "BF16") {
    const [halves, bits] = [new Uint16Array(stored), new Int32Array(weights.buffer)];
    for (let at = 0; at < count; at++) bits[at] = (halves[at] as number) << 16;
  } else {
    halfValues ??= Float32Array.from({ length: 1 << 16 }, (_, bits) => fromHalf(bits));
    const [halves, values] = [new Uint16Array(stored), halfValues];
    for (let at = 0; at < count; at++) weights[at] = values[halves[at] as number] as number;
  }
}
