import { ConfigError, loadConfig } from "../config/load.js";
import { openRepository } from "../git/repository.js";

/** Read apart from the review, so that `strict` holds however early that failed. */
export async function isStrict(cwd: string): Promise<boolean> {
  try {
    return (await loadConfig((await openRepository(cwd)).root, [])).strict;
  } catch (error) {
    return error instanceof ConfigError && error.strict;
  }
}
