import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { messageOf, ReviewError } from "../domain/errors.js";

/** It goes on `remove`, or else when the process ends, by Ctrl-C too. */
export function temporaryFolder(purpose: string): { path: string; remove(): void } {
  try {
    const path = mkdtempSync(join(tmpdir(), `review-${purpose}-`));
    const remove = (): void => {
      rmSync(path, { recursive: true, force: true, maxRetries: 2 });
      forget();
    };
    const forget = onExit(remove);
    return { path, remove };
  } catch (error) {
    throw new ReviewError(`No temporary folder can be made (${messageOf(error)}); set TMPDIR to a writable one.`);
  }
}
