import { GGMLQuantizationType } from "@huggingface/gguf";
import type { Quant } from "../catalogue.js";
import { tensorBytes, weightCount } from "../tensor-bytes.js";
import type { TensorLayout } from "./gguf-header.js";
import type { ExpectedTensor } from "./llama.js";
import { BLOCK_WEIGHTS, type Quantiser, quantiseQ4, quantiseQ8 } from "./quantise.js";
import { BYTES_PER_WEIGHT, readWeights } from "./read-weights.js";
import type { StoredTensor } from "./safetensors.js";
import { damaged, unsupported } from "./source-files.js";

export interface OutputTensor extends TensorLayout {
  data(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

const keepFloats: Quantiser = (weights, bytes) => {
  new Float32Array(bytes.buffer).set(weights);
  return weights.every(Number.isFinite);
};

const ENCODINGS = {
  f32: { type: GGMLQuantizationType.F32, encode: keepFloats },
  q4_0: { type: GGMLQuantizationType.Q4_0, encode: quantiseQ4 },
  q8_0: { type: GGMLQuantizationType.Q8_0, encode: quantiseQ8 },
};

/** Checks a stored tensor now, and reads it only when its data is asked for. Matrices are quantised; norms stay F32. */
export function convertTensor(
  expected: ExpectedTensor,
  stored: StoredTensor | undefined,
  quant: Quant | "f32",
): OutputTensor {
  const { name, shape, rowsPerHead } = expected;
  if (!stored) throw damaged("The model", `lacks the tensor ${expected.storedName}`);
  const width = BYTES_PER_WEIGHT.get(stored.dtype);
  if (!width) throw unsupported(`${stored.dtype} weights (${stored.name}), only BF16, F16 and F32`);
  if (stored.shape.join() !== shape.join()) {
    throw damaged(stored.path, `has ${stored.name} as [${stored.shape}] where config.json implies [${shape}]`);
  }
  if (stored.bytes !== weightCount(shape) * width) throw damaged(stored.path, `has the wrong size for ${stored.name}`);
  const [, rowLength] = shape;
  if (quant !== "f32" && rowLength && rowLength % BLOCK_WEIGHTS !== 0) {
    throw unsupported(`rows of ${rowLength} weights (${stored.name}), only multiples of ${BLOCK_WEIGHTS}`);
  }

  const { type, encode } = ENCODINGS[rowLength ? quant : "f32"];
  const bytesFor = (weights: number) => tensorBytes(type, [weights]) as number;
  const step = (rowLength ?? 1) * (rowsPerHead ?? 1);
  return {
    name,
    shape,
    type,
    bytes: bytesFor(weightCount(shape)),
    async *data() {
      for await (const weights of readWeights(stored, step)) {
        const bytes = new Uint8Array(bytesFor(weights.length));
        if (!encode(weights, bytes)) throw damaged(stored.path, `has NaN or out-of-range weights in ${stored.name}`);
        yield rowsPerHead ? interleaveHalves(bytes, bytesFor(step) / rowsPerHead, rowsPerHead) : bytes;
      }
    },
  };
}

/** Rope in transformers pairs a head's row i with row i + half; llama.cpp pairs neighbours. */
function interleaveHalves(rows: Uint8Array, rowBytes: number, rowsPerHead: number): Uint8Array {
  const result = new Uint8Array(rows.length);
  for (let row = 0; row < rows.length / rowBytes; row++) {
    const inHead = row % rowsPerHead;
    const source = row - inHead + (inHead >> 1) + (inHead % 2) * (rowsPerHead / 2);
    result.set(rows.subarray(source * rowBytes, (source + 1) * rowBytes), row * rowBytes);
  }
  return result;
}
