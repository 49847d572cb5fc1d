import { arch, cpus, platform } from "node:os";

// Raise this whenever the engine would answer the same prompt differently: it empties every cache.
export const ENGINE_REVISION = "node-llama-cpp 3.22.3, revision 3";

export const gpuAllowed = (): boolean => process.env.REVIEW_GPU !== "off";

/** All that decides the arithmetic besides the weights. Known without loading anything, so a cache hit is cheap. */
export function backendId(): string {
  return [ENGINE_REVISION, platform(), arch(), cpus()[0]?.model, gpuAllowed() ? "gpu if any" : "cpu"].join("; ");
}
