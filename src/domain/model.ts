export interface ModelIdentity {
  name: string;
  sha256: string;
}

export interface ModelFile extends ModelIdentity {
  path: string;
  /** A LoRA adapter. `sha256` then stands for both files. */
  adapterPath?: string;
}

/** Text that follows the unit: the end of the user's turn, then the first words of the reply. */
export interface Ask {
  question: string;
  answerStart?: string;
}

/** A stretch of the unit, and other text for it. */
export interface Edit {
  /** The characters from its start to the end of the unit, so that it does not depend on what is shown above. */
  fromEnd: number;
  length: number;
  replacement: string;
}

/** A unit that the model has read. Asks are independent: none sees an earlier one or its answer. */
export interface Reading {
  /** The probability of each option being the reply's next word. They sum to 1. */
  choose(ask: Ask, options: readonly string[]): Promise<number[]>;
  /** The greedy reply under a GBNF grammar, cut off after `maxTokens`. Training gives a seed, to draw one instead. */
  write(ask: Ask, grammar: string, maxTokens: number, seed?: number): Promise<string>;
  /** How much likelier each replacement is than the text that it replaces, in nats. */
  score(edits: readonly Edit[]): Promise<number[]>;
  /** Says that an ask is coming, so that the model can load meanwhile. */
  getReady?(): void;
}

/** Work that the model really did. Answers from the cache add nothing. */
export interface Usage {
  unitsRead: number;
  tokensRead: number;
  tokensWritten: number;
}

export interface Model {
  readonly identity: ModelIdentity;
  /** Does no work until the first ask. Asks reject once `signal` aborts. */
  read(prefix: string, unit: string, signal: AbortSignal): Reading;
  usage(): Usage;
}
