import type { Commands } from "./commands.js";
import { PRE_PUSH } from "./hook-options.js";
import { FORMAT, MODEL } from "./review-options.js";

export const setupCommands: Commands = (parser) =>
  parser
    .command(
      "setup",
      "Get a model and install the hook",
      {
        model: MODEL,
        locked: { type: "boolean", describe: "Get the model that this repository pins, and skip the exam" },
        base: { type: "string", requiresArg: true, implies: "locked", describe: "Follow the lock of this ref, for CI" },
        hooks: { type: "boolean", default: true, describe: "--no-hooks gets only the model" },
        exam: { type: "boolean", default: true, describe: "--no-exam skips the short exam of a new model" },
        "pre-push": PRE_PUSH,
      } as const,
      async (parsed) => (await import("./setup-command.js")).setupCommand(parsed),
    )
    .command("lock", "Pin the model and its scorecard for the team", { model: MODEL, format: FORMAT }, async (parsed) =>
      (await import("./lock-command.js")).lockCommand(parsed),
    );
