import { printable, truncate } from "../domain/text.js";
import type { Progress } from "../observe/observe.js";

const PLAIN_INTERVAL_MS = 5000;
// Wide characters could wrap the line, and then it could not be drawn over.
const [WRAP_OFF, WRAP_ON] = ["\u001b[?7l", "\u001b[?7h"];

let lastPlainLine = 0;

export const isLive = (): boolean => process.stderr.isTTY && process.env.TERM !== "dumb" && !process.env.NO_COLOR;

/** One line on a terminal that is drawn over. Anywhere else, nothing. */
export function showStatus(text: string): void {
  if (!isLive()) return;
  process.stderr.cursorTo(0);
  process.stderr.write(WRAP_OFF + truncate(printable(text), (process.stderr.columns || 80) - 1) + WRAP_ON);
  process.stderr.clearLine(1);
}

/** A terminal that is to stay plain gets a whole line now and then, so a quick review prints none. */
export function showProgress({ position, total, unit, step }: Progress): void {
  const text = `review: ${position}/${total} ${step} · ${unit.file.diff.path} ${unit.symbol}`.trimEnd();
  showStatus(text);
  if (isLive() || !process.stderr.isTTY || performance.now() - lastPlainLine < PLAIN_INTERVAL_MS) return;
  lastPlainLine = performance.now();
  process.stderr.write(`${printable(text)}\n`);
}
