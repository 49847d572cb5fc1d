import { printable } from "../domain/text.js";

/** JSON leaves C1 controls and bidirectional overrides raw, and a terminal would act on them. */
export function toJson(value: unknown): string {
  const escaped = JSON.stringify(value, null, 2).split("\n").map(printable);
  return `${escaped.join("\n")}\n`;
}
