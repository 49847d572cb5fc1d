import { fork } from "node:child_process";
import { once } from "node:events";
import type { ModelFile } from "../domain/model.js";
import { packageFile } from "../domain/package-file.js";
import { count } from "../domain/text.js";
import { gpuAllowed } from "../engine/backend.js";
import type { ProbeResult } from "../engine/probe.js";
import { failed, failure, ok, type Verdict } from "./diagnosis.js";

const PROBE_SECONDS = 120;

/** In a process of its own, since a bad driver or a bad model ends the process that loads it. */
export async function backendVerdict(file: ModelFile | undefined): Promise<Verdict> {
  const child = fork(packageFile("dist/engine/probe.js"), file ? [JSON.stringify(file)] : [], {
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    timeout: PROBE_SECONDS * 1000,
    killSignal: "SIGKILL",
  });
  let result: ProbeResult | undefined;
  child.once("message", (message: ProbeResult) => {
    result = message;
  });
  const [code, signal] = await once(child, "close");
  if (!result) {
    const what = child.killed ? `gave no answer in ${PROBE_SECONDS} s` : `crashed (${signal ?? `exit code ${code}`})`;
    const first = gpuAllowed() ? "set REVIEW_GPU=off to use the CPU alone; if that does not help, " : "";
    return failed(`the engine ${what}`, `${first}install review again or try another model`);
  }
  if ("error" in result) return failure(result.error);
  const cpu = `CPU, ${count(result.cores, "core")} (${gpuAllowed() ? "no usable GPU" : "REVIEW_GPU is off"})`;
  const place = result.gpu ? `${result.gpu}, ${result.devices.join(", ")}` : cpu;
  return ok(file ? `${place}; the model loads` : place);
}
