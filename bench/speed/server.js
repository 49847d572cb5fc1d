// An OpenAI-style chat endpoint on 127.0.0.1, so that a peer is timed on the same engine, model and threads. It reuses
// the longest cached prefix of a prompt, decodes greedily and caps a reply. On SIGTERM it prints its token counts.
//
//   node server.js MODEL.gguf
import { writeSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { LlamaChat } from "node-llama-cpp";
import { bareModel } from "./bare-model.js";

const [CONTEXT_TOKENS, REPLY_TOKENS] = [16_384, 512];

const { llama, sequence } = await bareModel(process.argv[2], CONTEXT_TOKENS);
const chat = new LlamaChat({ contextSequence: sequence });
const counts = { requests: 0, cappedReplies: 0, errors: 0 };

function toHistoryItem({ role, content }) {
  const text = Array.isArray(content) ? content.map((part) => part.text).join("") : content;
  if (role === "assistant") return { type: "model", response: [text] };
  return { type: role === "system" ? "system" : "user", text };
}

async function complete(request) {
  const before = sequence.tokenMeter.getState();
  const { response, metadata } = await chat.generateResponse(request.messages.map(toHistoryItem), {
    maxTokens: REPLY_TOKENS,
    grammar: request.response_format ? await llama.getGrammarFor("json") : undefined,
  });
  const { usedInputTokens: read, usedOutputTokens: written } = sequence.tokenMeter.diff(before);
  const isCapped = metadata.stopReason === "maxTokens";
  if (isCapped) counts.cappedReplies++;
  const message = { role: "assistant", content: response };
  return {
    id: "local",
    object: "chat.completion",
    created: 0,
    model: request.model,
    choices: [{ index: 0, message, finish_reason: isCapped ? "length" : "stop" }],
    usage: { prompt_tokens: read, completion_tokens: written, total_tokens: read + written },
  };
}

let queue = Promise.resolve();
const server = createServer((request, reply) => {
  const send = (status, body) =>
    reply.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  if (request.method === "GET") return send(200, { data: [{ id: "local" }] });
  counts.requests++;
  queue = queue
    .then(async () => send(200, await complete(await json(request))))
    .catch((error) => {
      counts.errors++;
      send(400, { error: { message: error.message } });
    });
}).listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/v1`));

process.on("SIGTERM", () => {
  const { usedInputTokens: tokensRead, usedOutputTokens: tokensWritten } = sequence.tokenMeter.getState();
  writeSync(1, `${JSON.stringify({ tokensRead, tokensWritten, ...counts })}\n`);
  // An exit would wait for the batch under way.
  process.kill(process.pid, "SIGKILL");
});
