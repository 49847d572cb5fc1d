import { join } from "node:path";
import type { Model, ModelFile, ModelIdentity, Reading, Usage } from "../domain/model.js";
import { untilAborted } from "../domain/pace.js";
import { announceUse } from "./in-use.js";
import type { Session } from "./session.js";

/** A GGUF model in this process. Neither it nor the library is loaded until the first ask. */
export class LocalModel implements Model {
  readonly identity: ModelIdentity;
  readonly #usage: Usage = { unitsRead: 0, tokensRead: 0, tokensWritten: 0 };
  #session?: Session;
  /** Settles when the latest ask has. That can be after its caller stopped waiting. */
  #working?: Promise<unknown>;
  #endUse?: () => void;
  /** One review tries the load once. A second try would take as long, and llama.cpp would not tell us its cause. */
  #failure?: { signal: AbortSignal; error: unknown };

  constructor(
    private readonly file: ModelFile,
    private readonly home: string,
    /** Work in the background gives way to that in the foreground. */
    private readonly ground: "foreground" | "background" = "foreground",
  ) {
    this.identity = { name: file.name, sha256: file.sha256 };
  }

  read(prefix: string, unit: string, signal: AbortSignal): Reading {
    const prompt = { prefix, unit, signal };
    return {
      choose: (ask, options) => this.#use(signal, (session) => session.choose(prompt, ask, options)),
      write: (ask, grammar, maxTokens, seed) =>
        this.#use(signal, (session) => session.write(prompt, ask, grammar, maxTokens, seed)),
      score: (edits) => this.#use(signal, (session) => session.score(prompt, edits)),
      // A failure comes back with the first ask.
      getReady: () => void this.#use(signal, (session) => session.readPrefix(prefix, signal)).catch(() => {}),
    };
  }

  usage(): Usage {
    return { ...this.#usage };
  }

  /** Reads the prefix and saves its state, so that the first commit does not pay for it. */
  async prepare(prefix: string): Promise<void> {
    const { signal } = new AbortController();
    await this.#use(signal, (session) => session.readPrefix(prefix, signal));
  }

  /** Does not wait for an ask that ran out of time. The model is then freed when that ends. */
  async close(): Promise<void> {
    const isBusy = !!this.#working;
    const closing = this.#enqueue(async () => {
      this.#endUse?.();
      this.#endUse = undefined;
      await this.#session?.close();
      this.#session = undefined;
    });
    if (!isBusy) await closing;
  }

  /** Neither loading nor a batch of tokens can be interrupted, so at the deadline they are left to end alone. */
  #use<Answer>(signal: AbortSignal, ask: (session: Session) => Promise<Answer>): Promise<Answer> {
    return untilAborted(
      this.#enqueue(async () => ask(await this.#open(signal))),
      signal,
    );
  }

  #enqueue<Result>(step: () => Promise<Result>): Promise<Result> {
    const work = Promise.resolve(this.#working).then(step);
    const release = (): void => {
      if (this.#working === working) this.#working = undefined;
    };
    const working: Promise<void> = work.then(release, release);
    this.#working = working;
    return work;
  }

  async #open(signal: AbortSignal): Promise<Session> {
    signal.throwIfAborted();
    if (this.#failure?.signal === signal) throw this.#failure.error;
    if (this.#session?.isSpent) {
      await this.#session.close();
      this.#session = undefined;
    }
    if (!this.#session) {
      if (this.ground === "foreground") this.#endUse ??= announceUse(this.home);
      const { Session } = await import("./session.js");
      this.#session = await Session.open(this.file, join(this.home, "state"), this.#usage, signal).catch(
        (error: unknown) => {
          this.#failure = { signal, error };
          throw error;
        },
      );
    }
    return this.#session;
  }
}
