// A process that starts the engine, loads the model if it is given one, and sends back what it ran on.
import { getLlama, type Llama, LlamaLogLevel } from "node-llama-cpp";
import { messageOf } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import { gpuAllowed } from "./backend.js";
import { load } from "./load.js";

export type ProbeResult = { gpu: string | false; devices: string[]; cores: number } | { error: string };

async function start(file: ModelFile | undefined): Promise<Llama> {
  if (file) return (await load(file, new AbortController().signal)).llama;
  return getLlama({ build: "never", gpu: gpuAllowed() ? "auto" : false, logLevel: LlamaLogLevel.disabled });
}

async function probe(file: ModelFile | undefined): Promise<ProbeResult> {
  const llama = await start(file);
  const result = { gpu: llama.gpu, devices: await llama.getGpuDeviceNames(), cores: llama.cpuMathCores };
  await llama.dispose();
  return result;
}

const [, , file] = process.argv;
const result = await probe(file ? JSON.parse(file) : undefined).catch((error) => ({ error: messageOf(error) }));
process.send?.(result, () => process.exit());
