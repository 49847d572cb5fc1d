// The model as a short script would load it: the library's defaults, but for the two that are many times too slow.
import { availableParallelism } from "node:os";
import { getLlama } from "node-llama-cpp";

export async function bareModel(modelPath, contextTokens) {
  const llama = await getLlama({ build: "never", gpu: process.env.REVIEW_GPU === "off" ? false : "auto" });
  llama.maxThreads = Number(process.env.REVIEW_THREADS) || Math.min(llama.cpuMathCores, availableParallelism());
  const model = await llama.loadModel({ modelPath });
  const context = await model.createContext({ contextSize: Math.min(model.trainContextSize, contextTokens) });
  return { llama, model, sequence: context.getSequence() };
}
