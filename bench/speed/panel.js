// The plain panel: a separate prompt for each rubric, on one loaded model, and a reply of up to 128 tokens to each.
//
//   node panel.js MODEL.gguf < UNITS.json
import { json } from "node:stream/consumers";
import { LlamaChat } from "node-llama-cpp";
import { BUILT_IN_RUBRICS } from "../../dist/prompts/rubrics.js";
import { bareModel } from "./bare-model.js";

const [CONTEXT_TOKENS, DIFF_TOKENS, REPLY_TOKENS] = [4096, 3400, 128];

const { model, sequence } = await bareModel(process.argv[2], CONTEXT_TOKENS);
const chat = new LlamaChat({ contextSequence: sequence });

// The whole change is one prompt, unless the context cannot hold it.
const parts = [];
for (const unit of await json(process.stdin)) {
  const fits = parts.length > 0 && model.tokenize(parts.at(-1) + unit).length <= DIFF_TOKENS;
  parts.push(fits ? parts.pop() + unit : unit);
}

let cappedReplies = 0;
for (const part of parts) {
  for (const { guidance } of BUILT_IN_RUBRICS) {
    await sequence.clearHistory();
    const history = [{ type: "user", text: `${guidance}\n\nReview this change.\n\n${part}` }];
    const { metadata } = await chat.generateResponse(history, { maxTokens: REPLY_TOKENS });
    if (metadata.stopReason === "maxTokens") cappedReplies++;
  }
}
const { usedInputTokens: tokensRead, usedOutputTokens: tokensWritten } = sequence.tokenMeter.getState();
console.log(JSON.stringify({ stats: { tokensRead, tokensWritten, cappedReplies } }));
