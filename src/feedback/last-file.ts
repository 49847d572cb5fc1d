import { rmSync } from "node:fs";
import { join } from "node:path";

export const lastFile = (gitFolder: string): string => join(gitFolder, "review", "last.json");

/** So that an older pass is not taken for the latest. Never fails. */
export function forgetLast(gitFolder: string): void {
  try {
    rmSync(lastFile(gitFolder), { force: true });
  } catch {}
}
