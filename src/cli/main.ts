import { readFileSync } from "node:fs";
import yargs from "yargs";
import { ReviewError } from "../domain/errors.js";
import { packageFile } from "../domain/package-file.js";
import { EXIT_CODES } from "../domain/report.js";
import { HOOKS } from "../hooks/script.js";
import { EXAM_OPTIONS } from "./exam-options.js";
import { modelSubcommands } from "./model-options.js";
import { explain, warn } from "./output.js";
import { afterDashes, MODEL, REVIEW_OPTIONS, toRequest } from "./review-options.js";

const PRE_PUSH = { type: "boolean", default: false, describe: "Also review before each push" } as const;

/** Turns arguments into an exit code. A command's code is loaded only when it is chosen. */
export async function main(args: string[]): Promise<number> {
  let exitCode = 0;
  const parser = yargs(args)
    .scriptName("review")
    .usage("$0 [options] [-- PATHS]\n\nReviews a git change on this machine, with one local model.")
    .command("$0", false, REVIEW_OPTIONS, async (parsed) => {
      const request = toRequest(parsed);
      exitCode = await (await import("./review-command.js")).reviewCommand(request, parsed.format);
    })
    .command(
      "setup",
      "Get a model and install the hook",
      {
        model: MODEL,
        hooks: { type: "boolean", default: true, describe: "--no-hooks gets only the model" },
        exam: { type: "boolean", default: true, describe: "--no-exam skips the short exam of a new model" },
        "pre-push": PRE_PUSH,
      } as const,
      async (parsed) => (await import("./setup-command.js")).setupCommand(parsed),
    )
    .command("install", "Install the pre-commit hook here", { "pre-push": PRE_PUSH }, async ({ prePush }) =>
      (await import("./install-commands.js")).installCommand(prePush),
    )
    .command("uninstall", "Remove the hooks", {}, async () =>
      (await import("./install-commands.js")).uninstallCommand(),
    )
    .command("exam", "Measure a model, and decide what each check may say and block", EXAM_OPTIONS, async (parsed) => {
      exitCode = await (await import("./exam-command.js")).examCommand(parsed);
    })
    .command("model", "List, pull, import, use or remove models", modelSubcommands)
    .command(
      "hook <name> [arguments..]",
      "What git or a hook manager runs",
      (hook) =>
        hook
          .positional("name", { choices: HOOKS, demandOption: true })
          .positional("arguments", {
            type: "string",
            array: true,
            default: [] as string[],
            describe: "What git gave the hook",
          })
          .option("stop-code", {
            type: "number",
            default: EXIT_CODES.blocked,
            describe: "The exit code that stops git",
          }),
      async (parsed) => {
        const gitArguments = [...parsed.arguments, ...afterDashes(parsed)];
        exitCode = await (await import("./hook-command.js")).hookCommand(parsed.name, gitArguments, parsed.stopCode);
      },
    )
    .parserConfiguration({ "populate--": true, "parse-positional-numbers": false })
    .epilogue("Exit codes: 0 passed or nothing to review, 1 blocked, 2 could not run, 3 some code not reviewed.")
    .version(JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version)
    .alias("help", "h")
    .locale("en")
    .wrap(Math.min(110, process.stdout.columns || 110))
    .strict()
    .exitProcess(false)
    .fail((message, error) => {
      throw message ? new ReviewError(`${message.replace(/\s+/g, " ")}; see \`review --help\`.`) : error;
    });
  try {
    await parser.parseAsync();
    return exitCode;
  } catch (error) {
    warn(`review: ${explain(error)}`);
    return EXIT_CODES.failed;
  }
}
