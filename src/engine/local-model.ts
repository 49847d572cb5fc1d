import { join } from "node:path";
import type { Model, ModelFile, ModelIdentity, Reading, Usage } from "../domain/model.js";
import type { Session } from "./session.js";

/** A GGUF model in this process. Neither it nor the library is loaded until the first ask. */
export class LocalModel implements Model {
  readonly identity: ModelIdentity;
  readonly #usage: Usage = { unitsRead: 0, tokensRead: 0, tokensWritten: 0 };
  #session?: Session;

  constructor(
    private readonly file: ModelFile,
    private readonly home: string,
  ) {
    this.identity = { name: file.name, sha256: file.sha256 };
  }

  read(prefix: string, unit: string, signal: AbortSignal): Reading {
    const prompt = { prefix, unit, signal };
    return {
      choose: async (ask, options) => (await this.#open(signal)).choose(prompt, ask, options),
      write: async (ask, grammar, maxTokens) => (await this.#open(signal)).write(prompt, ask, grammar, maxTokens),
      score: async (edits) => (await this.#open(signal)).score(prompt, edits),
    };
  }

  usage(): Usage {
    return { ...this.#usage };
  }

  /** Reads the prefix and saves its state, so that the first commit does not pay for it. */
  async prepare(prefix: string): Promise<void> {
    const { signal } = new AbortController();
    await (await this.#open(signal)).readPrefix(prefix, signal);
  }

  async close(): Promise<void> {
    await this.#session?.close();
    this.#session = undefined;
  }

  async #open(signal: AbortSignal): Promise<Session> {
    signal.throwIfAborted();
    if (!this.#session) {
      const { Session } = await import("./session.js");
      this.#session = await Session.open(this.file, join(this.home, "state"), this.#usage, signal);
    }
    return this.#session;
  }
}
