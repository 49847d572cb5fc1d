import type { Commands } from "./commands.js";

export const labCommands: Commands = (parser) => parser;
