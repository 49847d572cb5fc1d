import { writeFileSync } from "node:fs";
import { messageOf, ReviewError } from "../domain/errors.js";
import type { Model } from "../domain/model.js";
import type { Report } from "../domain/report.js";

/** Every prompt, answer and decision as JSON Lines. Each is written at once, so a crash keeps what came before. */
export class Trace {
  #units = 0;
  #prefix?: string;

  constructor(private readonly path: string) {
    this.#write("", "w");
  }

  around(model: Model): Model {
    return {
      identity: model.identity,
      usage: () => model.usage(),
      read: (prefix, text, signal) => {
        if (prefix !== this.#prefix) this.#record({ type: "prefix", text: prefix });
        this.#prefix = prefix;
        const unit = ++this.#units;
        this.#record({ type: "read", unit, text });
        const reading = model.read(prefix, text, signal);
        return {
          choose: (ask, options) =>
            this.#step(model, { type: "choose", unit, ask, options }, () => reading.choose(ask, options)),
          write: (ask, grammar, maxTokens) =>
            this.#step(model, { type: "write", unit, ask, grammar }, () => reading.write(ask, grammar, maxTokens)),
          score: (edits) => this.#step(model, { type: "score", unit, edits }, () => reading.score(edits)),
        };
      },
    };
  }

  conclude({ findings, withheld, status, skipped, notReviewed, stats }: Report): void {
    for (const finding of findings) this.#record({ type: "decision", shown: true, ...finding });
    for (const finding of withheld) this.#record({ type: "decision", shown: false, ...finding });
    this.#record({ type: "result", status, skipped, notReviewed, stats });
  }

  async #step<Answer>(model: Model, event: object, ask: () => Promise<Answer>): Promise<Answer> {
    const [before, started] = [model.usage(), performance.now()];
    const answer = await ask();
    const after = model.usage();
    this.#record({
      ...event,
      answer,
      cached: after.tokensRead === before.tokensRead,
      readUnit: after.unitsRead > before.unitsRead,
      tokensRead: after.tokensRead - before.tokensRead,
      tokensWritten: after.tokensWritten - before.tokensWritten,
      ms: Math.round(performance.now() - started),
    });
    return answer;
  }

  #record(event: object): void {
    this.#write(`${JSON.stringify(event)}\n`, "a");
  }

  #write(text: string, flag: "w" | "a"): void {
    try {
      writeFileSync(this.path, text, { flag });
    } catch (error) {
      throw new ReviewError(`The trace cannot be written (${messageOf(error)}); give --trace another path.`);
    }
  }
}
