import { existsSync, readFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";

/** Measurements by name, saved after each, so that a run continues where the last one stopped. */
export class Results {
  #values;

  /** `setting` names all that the figures depend on. After `minutes`, nothing new is started. */
  constructor(path, setting, minutes) {
    this.path = path;
    this.stopAt = performance.now() + minutes * 60_000;
    this.#values = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : { setting };
    if (JSON.stringify(this.#values.setting) !== JSON.stringify(setting)) {
      throw new Error(`${path} holds figures of another build, model, machine or set; give --fresh or another --out.`);
    }
  }

  get(name) {
    return this.#values[name];
  }

  wants(name) {
    return !(name in this.#values) && performance.now() < this.stopAt;
  }

  /** A failure is reported and not saved, so the rest goes on and the next run tries it again. */
  async measure(name, run) {
    if (!this.wants(name)) return;
    const started = performance.now();
    try {
      this.#values[name] = await run();
    } catch (error) {
      process.exitCode = 1;
      return console.error(`${name} failed: ${error.message.trim()}`);
    }
    writeFileAtomic.sync(this.path, `${JSON.stringify(this.#values, null, 2)}\n`);
    console.error(`${name}: ${((performance.now() - started) / 1000).toFixed(1)} s`);
  }
}
