import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { type GGUFTensorInfo, gguf } from "@huggingface/gguf";
import { tensorBytes } from "./tensor-bytes.js";

/** Why the file is not one whole GGUF model, completing "The model X ...". Reads the header only. */
export async function ggufFault(path: string, kind: "model" | "adapter" = "model"): Promise<string | undefined> {
  if ((await text(createReadStream(path, { end: 3 }))) !== "GGUF") return "is not a GGUF file";
  const header = await gguf(path, { allowLocalFile: true }).catch(() => undefined);
  if (!header) return "is cut off or damaged";

  // The parser reads zeros beyond the end of the file, so a cut inside the header also shows up here.
  const dataBytes = header.tensorInfos.reduce((end, tensor) => Math.max(end, endOf(tensor)), 0);
  if ((await stat(path)).size < Number(header.tensorDataOffset) + dataBytes) return "is cut off";

  const metadata = new Map<string, unknown>(Object.entries(header.metadata));
  if (Number(metadata.get("split.count")) > 1) return "is one part of a split GGUF model";
  if (kind === "model" && metadata.get("general.type") === "adapter") return "is only an adapter";
  return header.tensorInfos.length === 0 ? "holds no weights" : undefined;
}

function endOf({ offset, dtype, shape }: GGUFTensorInfo): number {
  // A tensor of a type newer than our table must at least start inside the file.
  return Number(offset) + (tensorBytes(dtype, shape.map(Number)) ?? 1);
}
