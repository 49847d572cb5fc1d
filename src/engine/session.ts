import { join } from "node:path";
import type { LlamaContextSequence, LlamaModel, Token } from "node-llama-cpp";
import { UnitTooLargeError } from "../domain/errors.js";
import type { Ask, Edit, ModelFile, Usage } from "../domain/model.js";
import { backendId } from "./backend.js";
import { BATCH_TOKENS, batchEnds, batchesOf, TOKENS_AT_A_TIME } from "./batches.js";
import { type ChatFrame, chatFrame } from "./chat-frame.js";
import { GrammarCursor } from "./grammar-cursor.js";
import { CONTEXT_TOKENS, type Loaded, load } from "./load.js";
import { logLikelihood, nextToken, sharesOf } from "./probabilities.js";
import { checksumOf, SavedState } from "./saved-state.js";
import { askTokens, openingTokens, tokenizeText } from "./tokenizer.js";

export interface Prompt {
  prefix: string;
  unit: string;
  signal: AbortSignal;
}

// A unit that leaves less than this of the first context gets the full one at once, or it would be read twice.
const ROOM_FOR_ASKS = 512;

/** A loaded model whose context holds `[prefix] [unit] [ask]`. Each ask rolls back to the end of the unit. */
export class Session {
  #sequence: LlamaContextSequence;
  readonly #model: LlamaModel;
  #prefix?: { text: string; frame: ChatFrame };
  /** `held` counts the tokens of the unit that are in the context. */
  #unit?: { prompt: Prompt; tokens: Token[]; held: number };

  private constructor(
    private readonly loaded: Loaded,
    private readonly savedState: SavedState,
    private readonly usage: Usage,
  ) {
    this.#sequence = loaded.sequence;
    this.#model = loaded.sequence.model;
  }

  static async open(file: ModelFile, stateFolder: string, usage: Usage, signal: AbortSignal): Promise<Session> {
    const statePath = join(stateFolder, `${file.sha256}.state`);
    // Loading keeps only one core busy.
    const checksum = checksumOf(statePath);
    const loaded = await load(file, signal);
    const key = [file.sha256, backendId(), loaded.llama.gpu].join();
    return new Session(loaded, new SavedState(statePath, key, checksum), usage);
  }

  async choose(prompt: Prompt, ask: Ask, options: readonly string[]): Promise<number[]> {
    const lastBatch = await this.#withRoom(() => this.#readUpToLastBatch(prompt, ask, 0));
    return sharesOf(this.#sequence, lastBatch, openingTokens(this.#model, options));
  }

  async write(prompt: Prompt, ask: Ask, grammarText: string, maxTokens: number, seed?: number): Promise<string> {
    const lastBatch = await this.#withRoom(() => this.#readUpToLastBatch(prompt, ask, maxTokens));
    const grammar = await GrammarCursor.open(this.#model, grammarText);
    const written: Token[] = [];
    let batch = lastBatch;
    while (written.length < maxTokens) {
      // Text that the grammar forces is read in one batch with the token before it.
      const forced = grammar.takeForced(maxTokens - written.length);
      if (written.push(...forced.tokens) >= maxTokens || forced.isEnd) break;
      prompt.signal.throwIfAborted();
      this.usage.tokensRead += forced.tokens.length;
      const draw = seed === undefined ? undefined : seed + written.length;
      const token = await nextToken(this.#sequence, [...batch, ...forced.tokens], grammar.state, draw);
      if (token === undefined) break;
      this.usage.tokensWritten++;
      written.push(token);
      batch = [token];
    }
    // With control tokens spelled out, the text is the one that the grammar saw.
    return this.#model.detokenize(written, true, lastBatch);
  }

  async score(prompt: Prompt, edits: readonly Edit[]): Promise<number[]> {
    const gains: number[] = [];
    // From the last to the first, each only rolls back.
    for (const [index, edit] of [...edits.entries()].sort(([, a], [, b]) => a.fromEnd - b.fromEnd)) {
      gains[index] = await this.#withRoom(() => this.#gainOf(prompt, edit));
    }
    return gains;
  }

  async readPrefix(text: string, signal: AbortSignal): Promise<ChatFrame> {
    if (this.#prefix?.text === text) return this.#prefix.frame;
    this.#prefix = this.#unit = undefined;
    const frame = chatFrame(this.#model, text);
    await this.#sequence.clearHistory();
    // A short prefix is quick to read, and must not push the rubrics' state off the disk.
    const saved = frame.opening.length > BATCH_TOKENS ? this.savedState : undefined;
    if (!(await saved?.restore(this.#sequence, frame.opening))) {
      await this.#feed(frame.opening, signal);
      await saved?.save(this.#sequence);
    }
    await this.#sequence.takeCheckpoint();
    this.#prefix = { text, frame };
    return frame;
  }

  /** Its context was given up for a larger one, for which there was no memory. */
  get isSpent(): boolean {
    return this.#sequence.context.disposed;
  }

  close(): Promise<void> {
    return this.loaded.llama.dispose();
  }

  get #canGrow(): boolean {
    return this.#sequence.contextSize < CONTEXT_TOKENS;
  }

  async #withRoom<Result>(step: () => Promise<Result>): Promise<Result> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof UnitTooLargeError && this.#canGrow)) throw error;
      this.#prefix = this.#unit = undefined;
      this.#sequence = await this.loaded.enlarge();
      return step();
    }
  }

  /** The caller evaluates the last batch, since that is the one that gives the answer. */
  async #readUpToLastBatch(prompt: Prompt, ask: Ask, replyTokens: number): Promise<Token[]> {
    const { closing } = await this.readPrefix(prompt.prefix, prompt.signal);
    await this.#holdUnit(prompt);
    const tokens = this.#fitting(askTokens(this.#model, ask, closing), replyTokens);
    const lastBatch = tokens.splice(batchEnds(tokens.length).at(-2) ?? 0);
    await this.#feed(tokens, prompt.signal);
    prompt.signal.throwIfAborted();
    this.usage.tokensRead += lastBatch.length;
    return lastBatch;
  }

  async #gainOf(prompt: Prompt, { fromEnd, length, replacement }: Edit): Promise<number> {
    const start = prompt.unit.length - fromEnd;
    const original = tokenizeText(this.#model, prompt.unit.slice(0, start + length));
    const rewritten = tokenizeText(this.#model, prompt.unit.slice(0, start) + replacement);
    // The last token that they share predicts the first that differs.
    const lastShared = Math.max(0, sharedLength(original, rewritten) - 1);
    const held = await this.#holdUnit(prompt, original.slice(0, lastShared));
    // A lone token's sums depend on the number of threads.
    const fork = lastShared === held + 1 ? held : lastShared;
    await this.#feed(original.slice(held, fork), prompt.signal);
    await this.#sequence.takeCheckpoint();
    const was = await this.#logLikelihood(original.slice(fork), prompt.signal);
    return (await this.#logLikelihood(rewritten.slice(fork), prompt.signal)) - was;
  }

  /** Of each token after the first. The context is left as it was. */
  async #logLikelihood(tokens: Token[], signal: AbortSignal): Promise<number> {
    const start = this.#sequence.nextTokenIndex;
    const targets = this.#fitting(tokens, 0).slice(1);
    let total = 0;
    for (const [index, batch] of batchesOf(targets).entries()) {
      signal.throwIfAborted();
      const from = index * BATCH_TOKENS;
      total += await logLikelihood(this.#sequence, tokens.slice(from, from + batch.length), batch);
      this.usage.tokensRead += batch.length;
    }
    await this.#rollBackTo(start);
    return total;
  }

  /** Leaves the context at the end of the unit or of its last whole batch within `wanted`, and says how far that is. */
  async #holdUnit(prompt: Prompt, wanted?: readonly Token[]): Promise<number> {
    const { opening } = await this.readPrefix(prompt.prefix, prompt.signal);
    if (this.#unit?.prompt !== prompt) {
      this.#unit = undefined;
      await this.#rollBackTo(opening.length);
      const tokens = this.#fitting(tokenizeText(this.#model, prompt.unit), this.#canGrow ? ROOM_FOR_ASKS : 0);
      this.#unit = { prompt, tokens, held: 0 };
      this.usage.unitsRead++;
    }
    const unit = this.#unit;
    const limit = wanted ? sharedLength(unit.tokens, wanted) : unit.tokens.length;
    const end = batchEnds(unit.tokens.length).findLast((batchEnd) => batchEnd <= limit) ?? 0;
    const held = Math.min(unit.held, end);
    unit.held = held;
    await this.#rollBackTo(opening.length + held);
    if (held < end) {
      await this.#feed(unit.tokens.slice(held, end), prompt.signal);
      await this.#sequence.takeCheckpoint();
      unit.held = end;
    }
    return end;
  }

  #fitting(tokens: Token[], spare: number): Token[] {
    const { nextTokenIndex, contextSize } = this.#sequence;
    if (nextTokenIndex + tokens.length + spare + TOKENS_AT_A_TIME < contextSize) return tokens;
    throw new UnitTooLargeError("it has too many tokens for the model's context");
  }

  async #feed(tokens: readonly Token[], signal: AbortSignal): Promise<void> {
    for (const batch of batchesOf(tokens)) {
      signal.throwIfAborted();
      await this.#sequence.evaluateWithoutGeneratingNewTokens(batch);
      this.usage.tokensRead += batch.length;
    }
  }

  async #rollBackTo(start: number): Promise<void> {
    const end = this.#sequence.nextTokenIndex;
    if (end > start) await this.#sequence.eraseContextTokenRanges([{ start, end }]);
  }
}

function sharedLength(one: readonly Token[], other: readonly Token[]): number {
  const differs = one.findIndex((token, index) => token !== other[index]);
  return differs < 0 ? one.length : differs;
}
