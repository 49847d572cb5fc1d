import type { LlamaContextSequence, LlamaGrammarEvaluationState, Token } from "node-llama-cpp";

/** Evaluates `batch`, and shares the next token's probability out among groups of tokens. */
export async function sharesOf(sequence: LlamaContextSequence, batch: Token[], groups: Token[][]): Promise<number[]> {
  const wanted = { generateNext: { logits: { filter: { tokens: groups.flat() } } } };
  const results = await sequence.controlledEvaluate(
    batch.map((token, index) => (index === batch.length - 1 ? [token, wanted] : token)),
  );
  const logits = results.at(-1)?.next.logits ?? new Map<Token, number>();
  const highest = Math.max(...logits.values());
  const weights = groups.map((tokens) => sum(tokens.map((token) => Math.exp((logits.get(token) ?? NaN) - highest))));
  return weights.map((weight) => finite(weight / sum(weights)));
}

/** Evaluates `batch`, and gives the log-probability that each of its tokens is followed by its target. */
export async function logLikelihood(sequence: LlamaContextSequence, batch: Token[], targets: Token[]): Promise<number> {
  const results = await sequence.controlledEvaluate(
    batch.map((token, index) => {
      // The greedy choice has the highest logit. `includeMax` would be plainer, but it adds nothing in 3.22.3.
      const filter = { tokens: targets.slice(index, index + 1), includeSelected: true };
      return [token, { generateNext: { logits: { filter }, totalLogitWeight: true } }];
    }),
  );
  const each = targets.map((target, index) => {
    const { logits = new Map<Token, number>(), totalLogitWeight = NaN } = results[index]?.next ?? {};
    // The total weight is relative to the highest logit.
    return (logits.get(target) ?? NaN) - Math.max(...logits.values()) - Math.log(totalLogitWeight);
  });
  return finite(sum(each));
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
  for await (const token of sequence.evaluate(batch, { grammarEvaluationState, ...sampling })) return token;
  return undefined;
}

function finite(value: number): number {
  if (Number.isFinite(value)) return value;
  throw new Error("The model gave no probabilities; its weights may be damaged.");
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
