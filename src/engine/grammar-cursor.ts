import { LlamaGrammarEvaluationState, type LlamaModel, type Token } from "node-llama-cpp";
import { tokenizeText } from "./tokenizer.js";

/** node-llama-cpp has no public way to test or advance a grammar. Its version is pinned, and tests run this. */
interface NativeSampler {
  canBeNextTokenForGrammarEvaluationState(state: unknown, token: Token): boolean;
  acceptGrammarEvaluationStateToken(state: unknown, token: Token): void;
}
type Internals = { _state: unknown; _llama: { _bindings: { AddonSampler: NativeSampler } } };

export interface Forced {
  tokens: Token[];
  /** The grammar allows nothing after them. */
  isEnd: boolean;
}

const ASCII = ["\t", "\n", ...Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))];

/** A reply's place in its grammar. */
export class GrammarCursor {
  private constructor(
    readonly state: LlamaGrammarEvaluationState,
    private readonly model: LlamaModel,
    /** Each character that a literal of the grammar can hold, with its tokens. */
    private readonly alphabet: readonly [string, Token[]][],
  ) {}

  static async open(model: LlamaModel, text: string): Promise<GrammarCursor> {
    const grammar = await model.llama.createGrammar({ grammar: text });
    const characters = [...new Set([...ASCII, ...text])];
    const alphabet = characters.map((character): [string, Token[]] => [character, tokenizeText(model, character)]);
    return new GrammarCursor(new LlamaGrammarEvaluationState({ model, grammar }), model, alphabet);
  }

  /** Moves past the text in which the model has no choice, up to `maxTokens` of it. */
  takeForced(maxTokens: number): Forced {
    const ahead = this.state.clone();
    let text = "";
    let next = this.#nextCharacters(ahead);
    // The bound is for a grammar that forces text without end.
    while (next.length === 1 && next[0] && !this.#mayEnd(ahead) && text.length < 16 * maxTokens) {
      text += next[0][0];
      advance(ahead, next[0][1]);
      next = this.#nextCharacters(ahead);
    }
    const isEnd = next.length === 0 && this.#mayEnd(ahead);
    const all = tokenizeText(this.model, text);
    // The last token is left to the model, which may join it to what follows, as a space to a word.
    const wanted = (isEnd ? all : all.slice(0, -1)).slice(0, maxTokens);
    const tokens = wanted.slice(0, advance(this.state, wanted));
    return { tokens, isEnd: isEnd && tokens.length === all.length };
  }

  /** Two are enough to know that there is a choice. */
  #nextCharacters(state: LlamaGrammarEvaluationState): [string, Token[]][] {
    const allowed: [string, Token[]][] = [];
    for (const entry of this.alphabet) {
      const [first, ...rest] = entry[1];
      if (first === undefined || !allows(state, first)) continue;
      if (rest.length > 0 && advance(state.clone(), entry[1]) <= rest.length) continue;
      if (allowed.push(entry) === 2) break;
    }
    return allowed;
  }

  #mayEnd(state: LlamaGrammarEvaluationState): boolean {
    const { eos } = this.model.tokens;
    return eos === null || allows(state, eos);
  }
}

function allows(state: LlamaGrammarEvaluationState, token: Token): boolean {
  const { _llama, _state } = state as unknown as Internals;
  return _llama._bindings.AddonSampler.canBeNextTokenForGrammarEvaluationState(_state, token);
}

/** Takes tokens for as long as the grammar allows them, and says how many that was. */
function advance(state: LlamaGrammarEvaluationState, tokens: readonly Token[]): number {
  const { _llama, _state } = state as unknown as Internals;
  for (const [index, token] of tokens.entries()) {
    if (!allows(state, token)) return index;
    _llama._bindings.AddonSampler.acceptGrammarEvaluationStateToken(_state, token);
  }
  return tokens.length;
}
