import { messageOf } from "../domain/errors.js";

/** `failed` means that commits go unreviewed; a `warning` costs only some of what review can do. */
export type Health = "ok" | "warning" | "failed";

export interface Verdict {
  status: Health;
  detail: string;
  remedy: string | null;
}

export interface Diagnosis extends Verdict {
  id: string;
}

export const ok = (detail: string): Verdict => ({ status: "ok", detail, remedy: null });
export const warning = (detail: string, remedy: string): Verdict => ({ status: "warning", detail, remedy });
export const failed = (detail: string, remedy: string): Verdict => ({ status: "failed", detail, remedy });

export function failure(error: unknown): Verdict {
  return failed(...causeAndStep(messageOf(error), "correct that, then run `review doctor` again"));
}

/** Our messages read "cause; next step." A cause can quote another program, in brackets. */
export function causeAndStep(sentence: string, usualStep: string): [string, string] {
  const message = sentence.replace(/\.$/, "");
  const [, cause = message, step = usualStep] = /^((?:[^;(]|\([^)]*\))*); (.*)$/s.exec(message) ?? [];
  return [cause, step];
}
