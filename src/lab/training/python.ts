import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { onExit } from "signal-exit";
import { z } from "zod";
import { ReviewError } from "../../domain/errors.js";
import { packageFile } from "../../domain/package-file.js";
import { usableCores } from "../../engine/cores.js";
import { usingDisk, writeWhole } from "../folder.js";
import type { OnProgress } from "../progress.js";

const REQUIREMENTS = packageFile("trainer/requirements.txt");
const INSTALL = "`review lab train --install`";
const SAID = z
  .object({ done: z.int(), total: z.int(), loss: z.number(), seconds: z.number() })
  .or(z.object({ error: z.string() }));
// Every large tensor is fresh memory, and in huge pages it takes far fewer page faults.
const HUGE_PAGES = { THP_MEM_ALLOC_ENABLE: "1" };

export const trainerFolder = (home: string): string => join(home, "trainer");
const environmentOf = (home: string): string => join(trainerFolder(home), "python");
const pythonIn = (home: string): string =>
  join(environmentOf(home), process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
// Written last, with the requirements that were installed.
const markerOf = (home: string): string => join(environmentOf(home), "installed.txt");

/** Makes a virtual environment that also sees what `REVIEW_PYTHON` has, so a PyTorch built for this machine is used. */
export async function installTrainer(home: string, qlora: boolean): Promise<{ python: string }> {
  const given = process.env.REVIEW_PYTHON;
  const steps = [
    [given || "python3", "-m", "venv", "--clear", ...(given ? ["--system-site-packages"] : []), environmentOf(home)],
    [pythonIn(home), "-m", "pip", "install", "-r", REQUIREMENTS, ...(qlora ? ["bitsandbytes"] : [])],
  ];
  for (const [program = "", ...args] of steps) {
    const [code] = await once(spawn(program, args, { stdio: ["ignore", 2, 2] }), "close").catch(() => [null]);
    if (code === 0) continue;
    throw new ReviewError(
      `\`${program} -m ${args[1]}\` ${code === null ? "could not run" : "failed"}; the trainer needs Python 3.11 or later, which REVIEW_PYTHON can name.`,
    );
  }
  writeWhole(markerOf(home), readFileSync(REQUIREMENTS, "utf8"));
  return { python: pythonIn(home) };
}

export function requireTrainer(home: string): void {
  if (!existsSync(markerOf(home)) || !existsSync(pythonIn(home)))
    throw new ReviewError(`The trainer is not installed; run ${INSTALL}.`);
  if (readFileSync(markerOf(home), "utf8") !== readFileSync(REQUIREMENTS, "utf8"))
    throw new ReviewError(`The trainer was installed for another version of review; run ${INSTALL}.`);
}

export interface Launch {
  home: string;
  /** A configuration of Accelerate's. Without one, it is one process on the best device. */
  accelerate?: string;
  onProgress: OnProgress;
}

/** Does the job in `folder`, from where it last stopped. */
export async function runTrainer(folder: string, { home, accelerate, onProgress }: Launch): Promise<void> {
  const where = accelerate
    ? ["--config_file", resolve(accelerate)]
    : [
        "--num_processes",
        "1",
        "--num_machines",
        "1",
        "--num_cpu_threads_per_process",
        process.env.REVIEW_THREADS || String(usableCores()),
      ];
  const args = ["-m", "accelerate.commands.launch", ...where, "--module", "review_trainer", folder];
  const log = join(folder, "trainer.log");
  const errors = usingDisk(log, (path) => openSync(path, "a"));
  const cwd = join(trainerFolder(home), "weights");
  usingDisk(cwd, (path) => mkdirSync(path, { recursive: true }));
  const env = {
    ...HUGE_PAGES,
    ...process.env,
    PYTHONPATH: packageFile("trainer"),
    PYTHONDONTWRITEBYTECODE: "1",
    HF_HUB_OFFLINE: "1",
  };
  // Python imports from the working folder, so that must not be a clone. In a group, the launcher's children stop too.
  const child = spawn(pythonIn(home), args, { cwd, env, stdio: ["ignore", "pipe", errors], detached: true });
  const forget = onExit(() => void (child.pid && child.exitCode === null && process.kill(-child.pid)));
  let cause: string | undefined;
  onProgress({ stage: "loading the weights", done: 0, total: 1, secondsLeft: null });
  createInterface(child.stdout as Readable).on("line", (line) => {
    const said = heard(line);
    if (said && "error" in said) cause ??= said.error.split("\n")[0];
    else if (said) {
      const { done, total, loss, seconds } = said;
      onProgress({ stage: `loss ${loss.toFixed(3)}, update`, done, total, secondsLeft: seconds * (total - done) });
    }
  });
  const [code] = await once(child, "close").finally(() => {
    forget();
    closeSync(errors);
  });
  if (code === 0) return;
  throw new ReviewError(
    `The trainer stopped (${cause ?? "it did not start, or was killed, as for lack of memory"}); see ${log}, then repeat the command to go on.`,
  );
}

/** Libraries print too, and the lines of several processes can run together. */
function heard(line: string): z.infer<typeof SAID> | undefined {
  try {
    return SAID.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
