import type { Commands } from "./commands.js";

export const feedbackCommands: Commands = (parser) => parser;
