// Loaded into the built program through NODE_OPTIONS. It gives LocalModel the answers of a scripted model.
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { LocalModel } from "../../dist/engine/local-model.js";
import { scriptedModel } from "./scripted-model.js";

const { faults, mishap, unitsBeforeMishap = 0, log } = JSON.parse(readFileSync(process.env.MODEL_SCRIPT, "utf8"));
const record = (event) => appendFileSync(log, `${JSON.stringify(event)}\n`);

const MISHAPS = {
  // What a failed assertion in native code does.
  aborts: () => process.kill(process.pid, "SIGABRT"),
  "is killed": () => process.kill(process.pid, "SIGKILL"),
  "exits with 1": () => process.exit(1),
  "exits with 0": () => process.exit(0),
  throws: () => Promise.reject(new Error("out of memory")),
  hangs: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  async "is slow"(signal) {
    const busy = setInterval(() => {}, 1000);
    if (!signal.aborted) await once(signal, "abort");
    clearInterval(busy);
  },
  "runs out of time": () => clock.abort(),
};

// Lets a test spend the budget at an exact point, or reach the hang, however busy the machine is.
const clock = new AbortController();
if (mishap === "runs out of time" || mishap === "hangs") {
  AbortSignal.timeout = (ms) => {
    record({ deadlineMs: ms });
    return clock.signal;
  };
}

const seen = new Set();
const model = scriptedModel(faults, {
  async onAsk({ unit, signal }) {
    if (seen.has(unit)) return;
    if (mishap && seen.size >= unitsBeforeMishap) {
      record({ mishap });
      return MISHAPS[mishap](signal);
    }
    seen.add(unit);
    record({ unit, pid: process.pid });
  },
});
Object.assign(LocalModel.prototype, { read: model.read, usage: model.usage });
