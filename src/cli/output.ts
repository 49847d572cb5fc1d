import { messageOf, ReviewError } from "../domain/errors.js";
import { printable } from "../domain/text.js";

const NO_ROOM: unknown[] = ["ENOSPC", "EDQUOT", "EFBIG"];
// Parts of the program load only when they are needed.
const PART_MISSING: unknown[] = ["ERR_MODULE_NOT_FOUND", "MODULE_NOT_FOUND"];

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
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (NO_ROOM.includes(code)) return `${message}; make room, then try again.`;
  if (PART_MISSING.includes(code)) return `${message}; install review again, then run \`review install\`.`;
  return error instanceof ReviewError ? message : `${message} (unexpected; run again with REVIEW_DEBUG=1 to see where)`;
}
