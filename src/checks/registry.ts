import type { Check } from "../domain/check.js";
import { BUILT_IN_RUBRICS } from "../prompts/rubrics.js";
import { questionCheck } from "./question.js";

/** Every check, in the order of the rubrics. */
export const CHECKS: readonly Check[] = BUILT_IN_RUBRICS.map(questionCheck);
