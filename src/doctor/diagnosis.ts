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

/** An expected error reads "cause; next step." A cause can quote another program, in brackets. */
export function failure(error: unknown): Verdict {
  const message = messageOf(error).replace(/\.$/, "");
  const [, cause, step] = /^((?:[^;(]|\([^)]*\))*); (.*)$/s.exec(message) ?? [];
  return failed(cause ?? message, step ?? "correct that, then run `review doctor` again");
}
