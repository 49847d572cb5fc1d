import { existsSync, readFileSync } from "node:fs";
import { ReviewError } from "../domain/errors.js";
import { packageFile } from "../domain/package-file.js";
import { EXIT_CODES } from "../domain/report.js";
import { completionCommands, isCompletingReview } from "./completion-options.js";
import { doctorCommands } from "./doctor-options.js";
import { examCommands } from "./exam-options.js";
import { feedbackCommands } from "./feedback-options.js";
import { hookCommand } from "./hook-command.js";
import { asInstalledHook, hookCommands } from "./hook-options.js";
import { labCommands } from "./lab-options.js";
import { modelCommands } from "./model-options.js";
import { explain, warn } from "./output.js";
import { bareReview, REVIEW_OPTIONS, reviewCommands } from "./review-options.js";
import { setupCommands } from "./setup-options.js";
import { watchCommands } from "./watch-options.js";

const COMMANDS = [
  reviewCommands,
  setupCommands,
  hookCommands,
  watchCommands,
  doctorCommands,
  modelCommands,
  examCommands,
  feedbackCommands,
  labCommands,
  completionCommands,
];

/** Turns arguments into an exit code. */
export async function main(args: string[]): Promise<number> {
  try {
    // The two commonest calls need no parser, and loading one would delay them.
    if (args.length === 0) return await bareReview();
    const hook = asInstalledHook(args);
    return await (hook ? hookCommand(...hook) : runCommand(args));
  } catch (error) {
    warn(`review: ${explain(error)}`);
    return EXIT_CODES.failed;
  }
}

async function runCommand(args: string[]): Promise<number> {
  const { default: yargs } = await import("yargs");
  let exitCode = 0;
  const parser = yargs(args)
    .scriptName("review")
    .usage("$0 [options] [-- PATHS]\n\nReviews a git change on this machine, with one local model.")
    .parserConfiguration({ "populate--": true, "parse-positional-numbers": false })
    .epilogue("Exit codes: 0 passed or nothing to review, 1 blocked, 2 could not run, 3 some code not reviewed.")
    .version(JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version)
    .alias("help", "h")
    .locale("en")
    .wrap(Math.min(110, process.stdout.columns || 110))
    .strict()
    .exitProcess(false)
    .fail((message, error) => {
      if (!message) throw error;
      const isPath = existsSync(/^Unknown arguments?: ([^,]+)/.exec(message)?.[1] ?? "");
      const step = isPath ? "put paths after `--`, as in `review -- PATH`" : "see `review --help`";
      throw new ReviewError(`${message.replace(/\s+/g, " ")}; ${step}.`);
    });
  const exit = (code: number): void => {
    exitCode = code;
  };
  if (isCompletingReview(args)) parser.options(REVIEW_OPTIONS);
  else for (const declare of COMMANDS) declare(parser, exit);
  await parser.parseAsync();
  return exitCode;
}
