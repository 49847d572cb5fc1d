import { join } from "node:path";
import { type LlamaContextSequence, LlamaGrammarEvaluationState, type LlamaModel, type Token } from "node-llama-cpp";
import { UnitTooLargeError } from "../domain/errors.js";
import type { Ask, ModelFile, Usage } from "../domain/model.js";
import { backendId } from "./backend.js";
import { type ChatFrame, chatFrame } from "./chat-frame.js";
import { type Loaded, load } from "./load.js";
import { SavedState } from "./saved-state.js";
import { openingTokens, tokenizeText } from "./tokenizer.js";

export interface Prompt {
  prefix: string;
  unit: string;
  signal: AbortSignal;
}

// Evaluation cannot be interrupted, so the deadline is checked between batches. Their boundaries depend only on
// the text, never on what was cached, so the same input gives the same output.
const BATCH_TOKENS = 64;

/** A loaded model whose context holds `[prefix] [unit] [ask]`. Each ask rolls back to the end of the unit. */
export class Session {
  readonly #sequence: LlamaContextSequence;
  readonly #model: LlamaModel;
  #prefix?: { text: string; frame: ChatFrame };
  #unit?: { prompt: Prompt; end: number };

  private constructor(
    private readonly loaded: Loaded,
    private readonly savedState: SavedState,
    private readonly usage: Usage,
  ) {
    this.#sequence = loaded.sequence;
    this.#model = loaded.sequence.model;
  }

  static async open(file: ModelFile, stateFolder: string, usage: Usage, signal: AbortSignal): Promise<Session> {
    const loaded = await load(file, signal);
    const key = [file.sha256, backendId(), loaded.llama.gpu].join();
    return new Session(loaded, new SavedState(join(stateFolder, `${file.sha256}.state`), key), usage);
  }

  async choose(prompt: Prompt, ask: Ask, options: readonly string[]): Promise<number[]> {
    const lastBatch = await this.#readUpToLastBatch(prompt, ask, 0);
    const groups = openingTokens(this.#model, options);
    const wanted = { generateNext: { logits: { filter: { tokens: groups.flat() } } } };
    const results = await this.#sequence.controlledEvaluate(
      lastBatch.map((token, index) => (index === lastBatch.length - 1 ? [token, wanted] : token)),
    );
    const logits = results.at(-1)?.next.logits ?? new Map<Token, number>();
    const highest = Math.max(...logits.values());
    const weights = groups.map((tokens) => sum(tokens.map((token) => Math.exp((logits.get(token) ?? NaN) - highest))));
    if (!(sum(weights) > 0)) throw new Error("The model gave no probabilities; its weights may be damaged.");
    return weights.map((weight) => weight / sum(weights));
  }

  async write(prompt: Prompt, ask: Ask, grammarText: string, maxTokens: number): Promise<string> {
    const lastBatch = await this.#readUpToLastBatch(prompt, ask, maxTokens);
    const grammar = await this.loaded.llama.createGrammar({ grammar: grammarText });
    const grammarEvaluationState = new LlamaGrammarEvaluationState({ model: this.#model, grammar });
    const written: Token[] = [];
    for await (const token of this.#sequence.evaluate(lastBatch, { grammarEvaluationState, temperature: 0 })) {
      this.usage.tokensWritten++;
      if (written.push(token) >= maxTokens) break;
      prompt.signal.throwIfAborted();
    }
    // With control tokens spelled out, the text is the one that the grammar saw.
    return this.#model.detokenize(written, true, lastBatch);
  }

  async readPrefix(text: string, signal: AbortSignal): Promise<ChatFrame> {
    if (this.#prefix?.text === text) return this.#prefix.frame;
    this.#prefix = this.#unit = undefined;
    const frame = chatFrame(this.#model, text);
    await this.#sequence.clearHistory();
    // A short prefix is quick to read, and must not push the rubrics' state off the disk.
    const saved = frame.opening.length > 2 * BATCH_TOKENS ? this.savedState : undefined;
    if (!(await saved?.restore(this.#sequence, frame.opening))) {
      await this.#feed(frame.opening, signal);
      await saved?.save(this.#sequence);
    }
    await this.#sequence.takeCheckpoint();
    this.#prefix = { text, frame };
    return frame;
  }

  close(): Promise<void> {
    return this.loaded.llama.dispose();
  }

  /** The caller evaluates the last batch, since that is the one that gives the answer. */
  async #readUpToLastBatch(prompt: Prompt, { question, answerStart = "" }: Ask, replyTokens: number): Promise<Token[]> {
    const { opening, closing } = await this.readPrefix(prompt.prefix, prompt.signal);
    if (this.#unit?.prompt !== prompt) {
      this.#unit = undefined;
      await this.#rollBackTo(opening.length);
      await this.#feed(this.#fitting(tokenizeText(this.#model, prompt.unit), 0), prompt.signal);
      await this.#sequence.takeCheckpoint();
      this.#unit = { prompt, end: this.#sequence.nextTokenIndex };
      this.usage.unitsRead++;
    }
    await this.#rollBackTo(this.#unit.end);
    const text = [...tokenizeText(this.#model, question), ...closing, ...tokenizeText(this.#model, answerStart)];
    const tokens = this.#fitting(text, replyTokens);
    const lastBatch = tokens.splice(Math.floor((tokens.length - 1) / BATCH_TOKENS) * BATCH_TOKENS);
    await this.#feed(tokens, prompt.signal);
    prompt.signal.throwIfAborted();
    this.usage.tokensRead += lastBatch.length;
    return lastBatch;
  }

  #fitting(tokens: Token[], spare: number): Token[] {
    if (this.#sequence.nextTokenIndex + tokens.length + spare < this.#sequence.contextSize - 1) return tokens;
    throw new UnitTooLargeError("it has too many tokens for the model's context");
  }

  async #feed(tokens: readonly Token[], signal: AbortSignal): Promise<void> {
    for (let start = 0; start < tokens.length; start += BATCH_TOKENS) {
      signal.throwIfAborted();
      const batch = tokens.slice(start, start + BATCH_TOKENS);
      await this.#sequence.evaluateWithoutGeneratingNewTokens(batch);
      this.usage.tokensRead += batch.length;
    }
  }

  async #rollBackTo(start: number): Promise<void> {
    const end = this.#sequence.nextTokenIndex;
    if (end > start) await this.#sequence.eraseContextTokenRanges([{ start, end }]);
  }
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
