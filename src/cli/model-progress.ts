import { createLogUpdate } from "log-update";
import prettyBytes from "pretty-bytes";
import { printable } from "../domain/text.js";
import type { OnProgress, ProgressEvent } from "../models/progress.js";

const BAR_WIDTH = 24;
const REDRAW_MS = 100;

type Output = NodeJS.WritableStream & { isTTY?: boolean };

/** Shows the progress of `work`: a bar on a terminal, and elsewhere a line for each quarter. */
export async function withProgress<T>(
  work: (report: OnProgress) => Promise<T>,
  output: Output = process.stderr,
): Promise<T> {
  const bar = output.isTTY && process.env.TERM !== "dumb" ? createLogUpdate(output, { showCursor: true }) : undefined;
  let total = 0;
  let quartersShown = 0;
  let drawnAt = 0;

  const advance = (done: number) => {
    const share = total > 0 ? Math.min(1, done / total) : 1;
    const figures = `${Math.floor(share * 100)}%  ${prettyBytes(share * total)} of ${prettyBytes(total)}`;
    if (bar && (share === 1 || Date.now() - drawnAt >= REDRAW_MS)) {
      drawnAt = Date.now();
      bar(`  ${"█".repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH, "░")} ${figures}`);
    } else if (!bar && Math.floor(share * 4) > quartersShown) {
      quartersShown = Math.floor(share * 4);
      output.write(`  ${figures}\n`);
    }
  };

  try {
    return await work((event) => {
      if (event.kind === "advance") return advance(event.done);
      bar?.clear();
      if (event.kind !== "notice") [total, quartersShown, drawnAt] = [event.bytes, 0, 0];
      output.write(`${printable(headline(event))}\n`);
    });
  } finally {
    bar?.clear();
  }
}

function headline(event: Exclude<ProgressEvent, { kind: "advance" }>): string {
  if (event.kind === "notice") return event.text;
  const size = prettyBytes(event.bytes);
  if (event.kind === "convert") return `Converting to ${event.quant.toUpperCase()} (${size})`;
  return `Downloading ${event.source} (${size}${event.kept > 0 ? `, ${prettyBytes(event.kept)} already here` : ""})`;
}
