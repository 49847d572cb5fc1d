import { ReviewError } from "../domain/errors.js";
import type { Commands } from "./commands.js";
import { FORMAT } from "./review-options.js";

const [MIN_SECONDS, MAX_SECONDS] = [0.1, 86_400];

function milliseconds(name: string, seconds: unknown): number {
  if (typeof seconds === "number" && seconds >= MIN_SECONDS && seconds <= MAX_SECONDS) return seconds * 1000;
  throw new ReviewError(`--${name} takes one number of seconds, from ${MIN_SECONDS} to ${MAX_SECONDS}.`);
}

export const watchCommands: Commands = (parser) =>
  parser.command(
    "watch",
    "Review edits as you make them, so that the commit need not wait",
    {
      settle: { type: "number", requiresArg: true, default: 2, describe: "Seconds without an edit before a review" },
      idle: { type: "number", requiresArg: true, default: 600, describe: "Seconds until an unused model is freed" },
      format: FORMAT,
    },
    async ({ settle, idle, format }) => {
      const times = { settleMs: milliseconds("settle", settle), idleMs: milliseconds("idle", idle) };
      if (Array.isArray(format)) throw new ReviewError("--format was given more than once; give it once.");
      await (await import("./watch-command.js")).watchCommand(times, format);
    },
  );
