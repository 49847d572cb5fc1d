import type { Commands } from "./commands.js";
import { FORMAT, MODEL } from "./review-options.js";

export const doctorCommands: Commands = (parser, exit) =>
  parser.command(
    "doctor",
    "Check the set-up, and say how to mend it",
    { format: FORMAT, model: MODEL },
    async (parsed) => exit(await (await import("./doctor-command.js")).doctorCommand(parsed.format, parsed.model)),
  );
