import { EXIT_CODES } from "../domain/report.js";
import { HOOKS, type HookName } from "../hooks/script.js";
import type { Commands } from "./commands.js";
import { hookCommand } from "./hook-command.js";
import { afterDashes } from "./review-options.js";

export const PRE_PUSH = { type: "boolean", default: false, describe: "Also review before each push" } as const;
const FORCE = { type: "boolean", describe: "Install around the script of a hook manager" } as const;

/** The exact words of the installed script, which need no parser. Loading that would delay every commit. */
export function asInstalledHook(args: readonly string[]): [HookName, string[], number] | undefined {
  const [command, name, flag, stopCode = "", dashes, ...gitArguments] = args;
  const hook = HOOKS.find((known) => known === name);
  const isExact = command === "hook" && flag === "--stop-code" && /^\d+$/.test(stopCode) && dashes === "--";
  return hook && isExact ? [hook, gitArguments, Number(stopCode)] : undefined;
}

export const hookCommands: Commands = (parser, exit) =>
  parser
    .command(
      "install",
      "Install the pre-commit hook here",
      { "pre-push": PRE_PUSH, force: FORCE },
      async ({ prePush, force }) => (await import("./install-commands.js")).installCommand(prePush, undefined, force),
    )
    .command("uninstall", "Remove the hooks", {}, async () =>
      (await import("./install-commands.js")).uninstallCommand(),
    )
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
        exit(await hookCommand(parsed.name, gitArguments, parsed.stopCode));
      },
    );
