import { ConfigError, loadConfig } from "../config/load.js";
import { openRepository } from "../git/repository.js";
import { Git } from "../git/run.js";
import { SETTINGS_FILES, STRICT_LINE } from "./script.js";

/** Read apart from the review, so that `strict` holds however early that failed. */
export async function isStrict(cwd: string): Promise<boolean> {
  try {
    return (await loadConfig((await openRepository(cwd)).root, [])).strict;
  } catch (error) {
    return error instanceof ConfigError && (error.strict || hasStrictLine(cwd));
  }
}

/** A typing slip or a conflict marker elsewhere in the file must not switch `strict` off. */
async function hasStrictLine(root: string): Promise<boolean> {
  const search = ["grep", "--no-index", "-lE", STRICT_LINE, "--", ...SETTINGS_FILES];
  return (await new Git(root).lines(search, { allowExit: [1] })).length > 0;
}
