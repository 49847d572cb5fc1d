import { getLlama, type Llama, type LlamaContextSequence, LlamaLogLevel, type LlamaModel } from "node-llama-cpp";
import { messageOf, ReviewError } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import { gpuAllowed } from "./backend.js";
import { cpuTimes, followFreeCores, mostThreads } from "./threads.js";

// Left to itself the library takes as much as fits, which costs seconds. This holds the prefix and the largest unit.
export const CONTEXT_TOKENS = 4096;
// Enough for most units, with half the memory to clear.
const FIRST_CONTEXT_TOKENS = 2048;
// How llama.cpp, the system and node-llama-cpp's own estimate each say it.
const OUT_OF_MEMORY = /(?:insufficient|out of|cannot allocate) memory|failed to allocate|bad_alloc|\bV?RAM\b/i;

export interface Loaded {
  llama: Llama;
  sequence: LlamaContextSequence;
  /** Frees that sequence, and gives an empty one of the full size. */
  enlarge(): Promise<LlamaContextSequence>;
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
    const sequence = await openSequence(model, file, FIRST_CONTEXT_TOKENS, signal);
    const stopFollowing = followFreeCores(llama, beforeLoading);
    const enlarge = async (): Promise<LlamaContextSequence> => {
      // A context never takes more threads than were allowed when it was made.
      stopFollowing();
      const since = cpuTimes();
      await sequence.context.dispose();
      const larger = await openSequence(model, file, CONTEXT_TOKENS).catch((error: unknown) => {
        throw explained(error, file, complaints);
      });
      followFreeCores(llama, since);
      return larger;
    };
    return { llama, sequence, enlarge };
  } catch (error) {
    await llama.dispose();
    signal.throwIfAborted();
    throw explained(error, file, complaints);
  }
}

async function openSequence(
  model: LlamaModel,
  { adapterPath }: ModelFile,
  contextSize: number,
  createSignal?: AbortSignal,
): Promise<LlamaContextSequence> {
  const { isHybrid, isRecurrent } = model.fileInsights;
  const context = await model.createContext({
    contextSize,
    // Without the full cache, rolling back a sliding-window model silently changes its answers.
    swaFullCache: true,
    // Writing with it on a CPU steps back one token at a time, which these cannot.
    flashAttention: model.llama.gpu ? undefined : !isHybrid && !isRecurrent,
    lora: adapterPath,
    createSignal,
  });
  return context.getSequence({ contextShift: { strategy: refuseToShift } });
}

function explained(error: unknown, { name }: ModelFile, complaints: readonly string[]): ReviewError {
  if (error instanceof ReviewError) return error;
  if (OUT_OF_MEMORY.test([...complaints, messageOf(error)].join())) {
    return new ReviewError(
      `There is too little free memory for the model ${name}; close other programs, or choose a smaller one from \`review model list\`.`,
    );
  }
  const reason = (complaints[0] ?? messageOf(error)).split("\n")[0];
  return new ReviewError(`The model ${name} did not load (${reason}); choose another from \`review model list\`.`);
}

/** The default would drop the instructions without a word. */
function refuseToShift(): never {
  throw new Error("The prompt overflowed the model's context.");
}
