import {
  buildGgufHeader,
  type GGMLQuantizationType,
  type GGUFTypedMetadata,
  GGUFValueType,
  type MetadataValue,
} from "@huggingface/gguf";

interface Field {
  value: MetadataValue;
  type: GGUFValueType;
  subType?: GGUFValueType;
}

/** Written in this order. An undefined field is left out. */
export type Metadata = Record<string, Field | undefined>;

export interface TensorLayout {
  name: string;
  /** Rows first, as in safetensors. */
  shape: readonly number[];
  type: GGMLQuantizationType;
  bytes: number;
}

const ALIGNMENT = 32;

export const field = {
  bool: (value: boolean): Field => ({ value, type: GGUFValueType.BOOL }),
  uint32: (value: number): Field => ({ value, type: GGUFValueType.UINT32 }),
  float32: (value: number): Field => ({ value, type: GGUFValueType.FLOAT32 }),
  string: (value: string): Field => ({ value, type: GGUFValueType.STRING }),
  strings: (value: string[]): Field => ({ value, type: GGUFValueType.ARRAY, subType: GGUFValueType.STRING }),
  int32s: (value: number[]): Field => ({ value, type: GGUFValueType.ARRAY, subType: GGUFValueType.INT32 }),
};

export function aligned(bytes: number): number {
  return Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
}

/** All that comes before the tensor data, which must follow in the same order, each tensor padded by `aligned`. */
export async function ggufHeader(metadata: Metadata, tensors: readonly TensorLayout[]): Promise<Uint8Array> {
  const fields = Object.entries(metadata).filter(([, value]) => value);
  const typed = {
    version: field.uint32(3),
    tensor_count: { value: BigInt(tensors.length), type: GGUFValueType.UINT64 },
    kv_count: { value: BigInt(fields.length), type: GGUFValueType.UINT64 },
    ...Object.fromEntries(fields),
  } as GGUFTypedMetadata;

  let offset = 0;
  const infos: Buffer[] = [];
  for (const tensor of tensors) {
    infos.push(tensorInfo(tensor, offset));
    offset += aligned(tensor.bytes);
  }
  // The library cannot write tensor infos, only copy them from an "original" file.
  const original = new Blob([Buffer.concat(infos)]);
  const header = await buildGgufHeader(original, typed, {
    littleEndian: true,
    tensorInfoByteRange: [0, original.size],
  });
  return new Uint8Array(await header.arrayBuffer());
}

// u64 name length, name, u32 rank, u64 lengths (innermost first), u32 type, u64 offset
function tensorInfo({ name, shape, type }: TensorLayout, offset: number): Buffer {
  const info = Buffer.alloc(24 + name.length + 8 * shape.length);
  let at = info.writeBigUInt64LE(BigInt(name.length));
  at += info.write(name, at);
  at = info.writeUInt32LE(shape.length, at);
  for (const length of shape.toReversed()) at = info.writeBigUInt64LE(BigInt(length), at);
  info.writeBigUInt64LE(BigInt(offset), info.writeUInt32LE(type, at));
  return info;
}
