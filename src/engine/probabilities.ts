import type {
  ControlledEvaluateInputItem,
  LlamaContextSequence,
  LlamaGrammarEvaluationState,
  Token,
} from "node-llama-cpp";
import { paddingFor } from "./batches.js";

/** Evaluates `batch`, and shares the next token's probability out among groups of tokens. */
export async function sharesOf(sequence: LlamaContextSequence, batch: Token[], groups: Token[][]): Promise<number[]> {
  const wanted = { generateNext: { logits: { filter: { tokens: groups.flat() } } } };
  const results = await evaluatePadded(sequence, batch, (index) => (index === batch.length - 1 ? wanted : {}));
  const logits = results[batch.length - 1]?.next.logits ?? new Map<Token, number>();
  const highest = Math.max(...logits.values());
  const weights = groups.map((tokens) => sum(tokens.map((token) => Math.exp((logits.get(token) ?? NaN) - highest))));
  return weights.map((weight) => finite(weight / sum(weights)));
}

/** Evaluates `batch`, and gives the log-probability that each of its tokens is followed by its target. */
export async function logLikelihood(sequence: LlamaContextSequence, batch: Token[], targets: Token[]): Promise<number> {
  const results = await evaluatePadded(sequence, batch, (index) => {
    // The greedy choice has the highest logit. `includeMax` would be plainer, but it adds nothing in 3.22.3.
    const filter = { tokens: targets.slice(index, index + 1), includeSelected: true };
    return { generateNext: { logits: { filter }, totalLogitWeight: true } };
  });
  const each = targets.map((target, index) => {
    const { logits = new Map<Token, number>(), totalLogitWeight = NaN } = results[index]?.next ?? {};
    // The total weight is relative to the highest logit.
    return (logits.get(target) ?? NaN) - Math.max(...logits.values()) - Math.log(totalLogitWeight);
  });
  return finite(sum(each));
}

type Wanted = Exclude<ControlledEvaluateInputItem, Token>[1];

function evaluatePadded(
  sequence: LlamaContextSequence,
  batch: Token[],
  wantedAt: (index: number) => Wanted,
): ReturnType<LlamaContextSequence["controlledEvaluate"]> {
  const items = batch.map((token, index): ControlledEvaluateInputItem => [token, wantedAt(index)]);
  return sequence.controlledEvaluate([...items, ...paddingFor(batch)]);
}

// The library's defaults would cut off the unlikely tokens.
const AS_LIKELY_AS_IT_IS = { temperature: 1, topK: 0, topP: 1, minP: 0 };

/**
 * Evaluates `batch`, and gives the likeliest token that the grammar allows or, with a seed, a drawn one. Nothing where
 * the reply ends.
 */
export async function nextToken(
  sequence: LlamaContextSequence,
  batch: Token[],
  grammarEvaluationState: LlamaGrammarEvaluationState,
  seed?: number,
): Promise<Token | undefined> {
  const sampling = seed === undefined ? { temperature: 0 } : { ...AS_LIKELY_AS_IT_IS, seed };
  const tokens = await neverAlone(sequence, batch);
  for await (const token of sequence.evaluate(tokens, { grammarEvaluationState, ...sampling })) return token;
  return undefined;
}

/**
 * On a CPU, flash attention splits a lone token's sums by thread, so its answer would depend on how busy the machine
 * is. The token before it is read again instead.
 */
async function neverAlone(sequence: LlamaContextSequence, batch: Token[]): Promise<Token[]> {
  if (batch.length > 1 || sequence.model.llama.gpu || !sequence.context.flashAttention) return batch;
  const [end, previous] = [sequence.nextTokenIndex, sequence.contextTokens.slice(-1)];
  await sequence.eraseContextTokenRanges([{ start: end - 1, end }]);
  return [...previous, ...batch];
}

function finite(value: number): number {
  if (Number.isFinite(value)) return value;
  throw new Error("The model gave no probabilities; its weights may be damaged.");
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
