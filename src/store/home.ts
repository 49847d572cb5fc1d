import { resolve } from "node:path";
import envPaths from "env-paths";

/** The folder that holds models, scorecards and saved prompt state for every repository. */
export function reviewHome(): string {
  return resolve(process.env.REVIEW_HOME || envPaths("review", { suffix: "" }).data);
}
