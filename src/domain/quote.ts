import { printable, truncate } from "./text.js";

const MAX_QUOTE_LENGTH = 120;

/** A line as the model sees it. Bytes that were not UTF-8 become `_`, which draws no remark in code or prose. */
export function asShown(text: string): string {
  return printable(text.replaceAll("\ufffd", "_"));
}

/** The part of a line that the verifier has to repeat. */
export function asQuoted(text: string): string {
  return truncate(asShown(text).trim(), MAX_QUOTE_LENGTH).trimEnd();
}
