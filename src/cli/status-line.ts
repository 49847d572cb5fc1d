import { printable, truncate } from "../domain/text.js";
import type { Progress } from "../observe/observe.js";

export const isLive = (): boolean => process.stderr.isTTY && process.env.TERM !== "dumb" && !process.env.NO_COLOR;

/** One line on a terminal that is drawn over. Anywhere else, nothing. */
export function showStatus(text: string): void {
  if (!isLive()) return;
  process.stderr.cursorTo(0);
  process.stderr.write(truncate(printable(text), (process.stderr.columns || 80) - 1));
  process.stderr.clearLine(1);
}

export function showProgress({ position, total, unit, step }: Progress): void {
  showStatus(`review: ${position}/${total} ${step} · ${unit.file.diff.path} ${unit.symbol}`);
}
