import { freemem, totalmem } from "node:os";
import prettyBytes from "pretty-bytes";
import { failed, ok, type Verdict, warning } from "./diagnosis.js";

export interface Memory {
  total: number;
  free: number;
}

// An estimate for the context, the engine's buffers and Node itself.
const OVERHEAD_BYTES = 1e9;

/** A container's limit counts, where there is one. */
export function memoryHere(): Memory {
  const total = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  // macOS counts its file cache as used, so that little ever looks free.
  return { total, free: process.platform === "darwin" ? total : Math.min(total, freemem()) };
}

export function memoryVerdict(modelBytes: number, { total, free }: Memory): Verdict {
  const needed = modelBytes + OVERHEAD_BYTES;
  const detail = `the model needs about ${prettyBytes(needed)}; ${prettyBytes(free)} of ${prettyBytes(total)} is free`;
  const smaller = "choose a smaller model from `review model list`";
  if (needed > total) return failed(detail, smaller);
  return needed > free ? warning(detail, `close other programs, or ${smaller}`) : ok(detail);
}
