import { readFileSync } from "node:fs";
import { packageFile } from "../domain/package-file.js";
import { failed, ok, type Verdict, warning } from "./diagnosis.js";

const OLDEST_GIT = "2.31";
const GIT_FOR_MERGES = "2.38";

const isOlder = (version: string, than: string): boolean => version.localeCompare(than, "en", { numeric: true }) < 0;

export function nodeVerdict(version: string): Verdict {
  const oldest = JSON.parse(readFileSync(packageFile("package.json"), "utf8")).engines.node.replace(">=", "");
  if (!isOlder(version, oldest)) return ok(version);
  return failed(`${version} is too old`, `install Node ${oldest} or later, then run \`review install\``);
}

/** From a line such as `git version 2.39.5 (Apple Git-154)`. */
export function gitVerdict(versionLine: string): Verdict {
  const version = versionLine.trim().replace("git version ", "");
  if (isOlder(version, OLDEST_GIT)) return failed(`${version} is too old`, `install git ${OLDEST_GIT} or later`);
  if (!isOlder(version, GIT_FOR_MERGES)) return ok(version);
  return warning(`${version} reviews a merge with all that it brings in`, `install git ${GIT_FOR_MERGES} or later`);
}
