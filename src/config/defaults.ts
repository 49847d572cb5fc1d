import { RUBRICS } from "../domain/claim.js";
import type { Config } from "./schema.js";

export const BUDGET = { commit: 30, push: 120 };

/** What the schema makes of an empty file, without the time that it takes to load. */
export function defaultConfig(): Config {
  const lists = { ignore: [], block: [], advise: [], off: [], hedges: [], overrides: [] };
  return { strict: false, budget: { ...BUDGET }, rubrics: [...RUBRICS], ...lists };
}
