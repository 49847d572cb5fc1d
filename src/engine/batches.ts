import type { Token } from "node-llama-cpp";

// Evaluation cannot be interrupted, so the deadline is checked between batches.
export const BATCH_TOKENS = 128;
// On a CPU, llama.cpp's fast attention needs a batch of at least this many.
const LEAST_FAST_TOKENS = 64;
// It multiplies four tokens at a time, and each one left over costs as much as three.
export const TOKENS_AT_A_TIME = 4;

/** Where each batch ends. That depends only on the text, never on what was cached, so the same input gives the same output. */
export function batchEnds(length: number): number[] {
  const ends: number[] = [];
  for (let end = BATCH_TOKENS; end + LEAST_FAST_TOKENS <= length; end += BATCH_TOKENS) ends.push(end);
  return length > 0 ? [...ends, length] : [];
}

export function batchesOf(tokens: readonly Token[]): Token[][] {
  return batchEnds(tokens.length).map((end, index) => tokens.slice(index * BATCH_TOKENS, end));
}

/** What fills a batch up. No token sees those after it, so it changes no answer, but it must be rolled back. */
export function paddingFor(batch: readonly Token[]): Token[] {
  const missing = (TOKENS_AT_A_TIME - (batch.length % TOKENS_AT_A_TIME)) % TOKENS_AT_A_TIME;
  return Array.from({ length: missing }, () => batch[0] as Token);
}
