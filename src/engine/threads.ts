import { cpus } from "node:os";
import type { Llama } from "node-llama-cpp";
import { ReviewError } from "../domain/errors.js";
import { allowedCores, usableCores } from "./cores.js";

/** Milliseconds so far. `idle` and `total` are summed over the cores that the process may use. */
export interface CpuTimes {
  wall: number;
  own: number;
  idle: number;
  total: number;
}

const SAMPLE_MS = 200;
// Listing the cores is slow on some large machines.
const MAX_SAMPLING_SHARE = 0.02;
// A thread that shares its core with one other program gets half of it, and that must not count as a core.
const ENOUGH_OF_A_CORE = 0.6;

/** The number that `REVIEW_THREADS` fixes, if it is set. */
export function fixedThreads(): number | undefined {
  const setting = process.env.REVIEW_THREADS;
  if (!setting) return undefined;
  if (/^[1-9]\d{0,2}$/.test(setting)) return Number(setting);
  throw new ReviewError(`REVIEW_THREADS is "${setting}"; set it to a number of threads, such as 4, or unset it.`);
}

/** The library's default is at least four threads, which is many times slower on fewer cores. */
export function mostThreads(llama: Llama): number {
  return fixedThreads() ?? Math.min(llama.cpuMathCores, usableCores());
}

/** One thread for each core that no other program used between two samples. */
export function threadsFor(before: CpuTimes, after: CpuTimes, most: number): number {
  // Some sandboxes count no time at all.
  if (after.total <= before.total) return most;
  const free = (after.idle - before.idle + after.own - before.own) / (after.wall - before.wall);
  return Math.max(1, Math.min(most, Math.floor(free + 1 - ENOUGH_OF_A_CORE)));
}

/**
 * llama.cpp's threads spin until all have finished a step, so one that waits for a core holds up the rest. This
 * keeps their number to the free cores, starting with those that were free `since`, until the engine is disposed
 * or the result is called.
 */
export function followFreeCores(llama: Llama, since: CpuTimes): () => void {
  if (fixedThreads()) return () => {};
  const most = llama.maxThreads;
  let [last, timer]: [CpuTimes, NodeJS.Timeout?] = [since];
  function adjust(): void {
    const now = cpuTimes();
    llama.maxThreads = threadsFor(last, now, most);
    last = now;
    timer = setTimeout(adjust, Math.max(SAMPLE_MS, (performance.now() - now.wall) / MAX_SAMPLING_SHARE)).unref();
  }
  adjust();
  llama.onDispose.createOnceListener(() => clearTimeout(timer));
  return () => {
    clearTimeout(timer);
    llama.maxThreads = most;
  };
}

export function cpuTimes(): CpuTimes {
  const wall = performance.now();
  const { user, system } = process.cpuUsage();
  const times = { wall, own: (user + system) / 1000, idle: 0, total: 0 };
  const isAllowed = allowedCores();
  for (const { times: core } of cpus().filter((_, number) => isAllowed(number))) {
    times.idle += core.idle;
    times.total += core.idle + core.user + core.nice + core.sys;
  }
  return times;
}
