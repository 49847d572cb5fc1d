import { getLlama, LlamaLogLevel } from "node-llama-cpp";
import type { Ask, ModelFile } from "../domain/model.js";
import { chatFrame } from "./chat-frame.js";
import { askTokens, openingTokens, tokenizeText } from "./tokenizer.js";

/** The token ids that a session reads, for a trainer that must see the very same. */
export interface Encoder {
  prompt(unit: string, ask: Ask): number[];
  options(options: readonly string[]): number[][];
  reply(text: string): number[];
}

/** Loads the vocabulary alone. */
export async function withEncoder<Result>(
  file: ModelFile,
  prefix: string,
  use: (encoder: Encoder) => Result,
): Promise<Result> {
  const llama = await getLlama({ build: "never", gpu: false, logLevel: LlamaLogLevel.error });
  try {
    const model = await llama.loadModel({ modelPath: file.path, vocabOnly: true });
    const { opening, closing } = chatFrame(model, prefix);
    return use({
      prompt: (unit, ask) => [...opening, ...tokenizeText(model, unit), ...askTokens(model, ask, closing)],
      options: (options) => openingTokens(model, options),
      reply: (text) => tokenizeText(model, text),
    });
  } finally {
    await llama.dispose();
  }
}
