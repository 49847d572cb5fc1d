import type { Commands } from "./commands.js";
import { PRE_PUSH } from "./hook-options.js";
import { MODEL } from "./review-options.js";

export const setupCommands: Commands = (parser) =>
  parser.command(
    "setup",
    "Get a model and install the hook",
    {
      model: MODEL,
      hooks: { type: "boolean", default: true, describe: "--no-hooks gets only the model" },
      exam: { type: "boolean", default: true, describe: "--no-exam skips the short exam of a new model" },
      "pre-push": PRE_PUSH,
    } as const,
    async (parsed) => (await import("./setup-command.js")).setupCommand(parsed),
  );
