import type { Argv } from "yargs";
import { ReviewError } from "../domain/errors.js";
import type { Commands } from "./commands.js";
import { FORMAT, REPORT_FORMAT } from "./review-options.js";

function givenOnce(parsed: Record<string, unknown>): true {
  const repeated = ["reason", "format"].find((name) => Array.isArray(parsed[name]));
  if (repeated) throw new ReviewError(`Give --${repeated} only once`);
  return true;
}

const verdictOptions = (command: Argv, verb: string) =>
  command
    .positional("ids", { type: "string", array: true, default: [] as string[], describe: "Ids from a report" })
    .options({
      reason: { type: "string", requiresArg: true, describe: "Why, for whoever reads it later" },
      list: { type: "boolean", conflicts: ["undo", "reason"], describe: `List the ${verb} findings` },
      undo: { type: "boolean", conflicts: "reason", describe: "Take it back" },
      format: FORMAT,
    })
    .check(givenOnce)
    .check(({ ids, list }) => {
      if (list && ids.length > 0) throw new ReviewError("--list takes no id");
      if (!list && ids.length === 0) throw new ReviewError("Give the id of a finding, as `review last` shows it");
      return true;
    });

export const feedbackCommands: Commands = (parser, exit) =>
  parser
    .command(
      "last",
      "Show the last report again",
      (command) =>
        command
          .options({ format: REPORT_FORMAT, all: { type: "boolean", describe: "Also show what was withheld" } })
          .check(givenOnce),
      async ({ format, all }) => exit(await (await import("./last-command.js")).lastCommand(format, all)),
    )
    .command(
      "dismiss [ids..]",
      "Stop showing a finding",
      (command) =>
        verdictOptions(command, "dismissed").option("team", {
          type: "boolean",
          conflicts: ["undo", "list"],
          describe: "Write it to a file that you can commit for everyone",
        }),
      async (parsed) => (await import("./feedback-command.js")).feedbackCommand("dismissed", parsed),
    )
    .command(
      "accept [ids..]",
      "Record that a finding was useful",
      (command) => verdictOptions(command, "accepted"),
      async (parsed) => (await import("./feedback-command.js")).feedbackCommand("accepted", parsed),
    )
    .command(
      "stats",
      "Show what became of each check's findings",
      (command) => command.option("format", FORMAT).check(givenOnce),
      async ({ format }) => (await import("./stats-command.js")).statsCommand(format),
    );
