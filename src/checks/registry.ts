import type { Check } from "../domain/check.js";
import { BUILT_IN_RUBRICS } from "../prompts/rubrics.js";
import { questionCheck } from "./question.js";
import { staleCaller } from "./stale-caller/check.js";

/** Every check: the leads, then the questions in the order of the rubrics. */
export const CHECKS: readonly Check[] = [staleCaller, ...BUILT_IN_RUBRICS.map(questionCheck)];
