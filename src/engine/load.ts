import { getLlama, type Llama, type LlamaContextSequence, LlamaLogLevel } from "node-llama-cpp";
import { messageOf, ReviewError } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import { gpuAllowed } from "./backend.js";
import { cpuTimes, followFreeCores, mostThreads } from "./threads.js";

// Left to itself the library takes as much as fits, which costs seconds. This holds the prefix and the largest unit.
export const CONTEXT_TOKENS = 4096;
// How llama.cpp, the system and node-llama-cpp's own estimate each say it.
const OUT_OF_MEMORY = /(?:insufficient|out of|cannot allocate) memory|failed to allocate|bad_alloc|\bV?RAM\b/i;

export interface Loaded {
  llama: Llama;
  sequence: LlamaContextSequence;
}

export async function load(file: ModelFile, signal: AbortSignal): Promise<Loaded> {
  const complaints: string[] = [];
  const llama = await getLlama({
    build: "never",
    gpu: gpuAllowed() ? "auto" : false,
    logLevel: LlamaLogLevel.error,
    logger: (_, message) => complaints.push(message.trim()),
  }).catch((error: unknown) => {
    throw new ReviewError(`The inference engine did not start (${messageOf(error)}); install review again.`);
  });
  const beforeLoading = cpuTimes();
  try {
    llama.maxThreads = mostThreads(llama);
    const model = await llama.loadModel({ modelPath: file.path, loadSignal: signal });
    // Without the full cache, rolling back a sliding-window model silently changes its answers.
    const context = await model.createContext({
      contextSize: CONTEXT_TOKENS,
      swaFullCache: true,
      // On a CPU, flash attention splits its sums by thread, so answers would depend on how busy the machine is.
      flashAttention: llama.gpu ? undefined : false,
      lora: file.adapterPath,
      createSignal: signal,
    });
    followFreeCores(llama, beforeLoading);
    return { llama, sequence: context.getSequence({ contextShift: { strategy: refuseToShift } }) };
  } catch (error) {
    await llama.dispose();
    signal.throwIfAborted();
    if (error instanceof ReviewError) throw error;
    if (OUT_OF_MEMORY.test([...complaints, messageOf(error)].join())) {
      throw new ReviewError(
        `There is too little free memory for the model ${file.name}; close other programs, or choose a smaller one from \`review model list\`.`,
      );
    }
    const reason = (complaints[0] ?? messageOf(error)).split("\n")[0];
    throw new ReviewError(
      `The model ${file.name} did not load (${reason}); choose another from \`review model list\`.`,
    );
  }
}

/** The default would drop the instructions without a word. */
function refuseToShift(): never {
  throw new Error("The prompt overflowed the model's context.");
}
