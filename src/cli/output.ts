import { messageOf, ReviewError } from "../domain/errors.js";
import { printable } from "../domain/text.js";

const NO_ROOM: unknown[] = ["ENOSPC", "EDQUOT", "EFBIG"];

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function warn(line: string): void {
  process.stderr.write(`${line}\n`);
}

/** One line for the user. The stack of an unexpected error is shown only on request. */
export function explain(error: unknown): string {
  if (process.env.REVIEW_DEBUG && error instanceof Error) warn(error.stack ?? "");
  const message = printable(messageOf(error));
  if (NO_ROOM.includes((error as NodeJS.ErrnoException)?.code)) return `${message}; make room, then try again.`;
  return error instanceof ReviewError ? message : `${message} (unexpected; run again with REVIEW_DEBUG=1 to see where)`;
}
