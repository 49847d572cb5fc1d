import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { damaged, parseJson, readOptional } from "./source-files.js";

export const SHARD_INDEX = "model.safetensors.index.json";

export interface StoredTensor {
  name: string;
  dtype: string;
  shape: number[];
  path: string;
  start: number;
  bytes: number;
}

// The format's own limit.
const MAX_HEADER_BYTES = 100_000_000;

const natural = z.int().nonnegative();
const Entry = z.object({ dtype: z.string(), shape: z.array(natural), data_offsets: z.tuple([natural, natural]) });
const Header = z
  .looseObject({})
  .transform(({ __metadata__, ...entries }) => entries)
  .pipe(z.record(z.string(), Entry));
// A shard is a plain file name, so an index cannot point outside its folder.
const Index = z.object({ weight_map: z.record(z.string(), z.string().regex(/^[^/\\]+\.safetensors$/)) });

export async function weightFiles(folder: string): Promise<string[]> {
  const index = await readOptional(join(folder, SHARD_INDEX));
  if (index === undefined) return ["model.safetensors"];
  return [...new Set(Object.values(parseJson(SHARD_INDEX, index, Index).weight_map))];
}

export async function readStoredTensors(folder: string): Promise<Map<string, StoredTensor>> {
  const shards = await Promise.all((await weightFiles(folder)).map((file) => readShard(join(folder, file))));
  return new Map(shards.flat().map((tensor) => [tensor.name, tensor]));
}

// u64 header length, {"name": {"dtype": "BF16", "shape": [2, 32], "data_offsets": [0, 128]}}, data
export async function readShard(path: string): Promise<StoredTensor[]> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) throw damaged(path, "is missing");
  const lead = await buffer(createReadStream(path, { end: 8 })).catch((error: NodeJS.ErrnoException) => {
    throw damaged(path, `cannot be read (${error.code})`);
  });
  const headerBytes = lead.toString("latin1", 8) === "{" ? Number(lead.readBigUInt64LE()) : 0;
  if (headerBytes === 0 || headerBytes > MAX_HEADER_BYTES) throw damaged(path, "is not a safetensors file");
  const dataStart = 8 + headerBytes;
  if (dataStart > stats.size) throw damaged(path, "is cut off");

  const header = await buffer(createReadStream(path, { start: 8, end: dataStart - 1 }));
  return Object.entries(parseJson(path, header.toString(), Header)).map(([name, entry]) => {
    const [from, to] = entry.data_offsets;
    if (dataStart + to > stats.size) throw damaged(path, "is cut off");
    return { name, dtype: entry.dtype, shape: entry.shape, path, start: dataStart + from, bytes: to - from };
  });
}
