// Foreign text in Markdown. It goes in code spans, since a backslash stops neither a mention nor a bare link.
import { printable } from "../domain/text.js";

const WORD = /(?:`[^`]+`|\S)+/g;
const HARMLESS = /^[("']*(?:`[^`]+`(?:'s)?|(?!www\.)[\p{L}\p{N}]+(?:[-'’./:][\p{L}\p{N}]+)*|·)[)"'.,;:!?]*$/iu;
const LIST_MARKER = /^\d+[.)]$/;

/** A sentence that reads as it was written, rendered or not. Its own code spans are kept. */
export function prose(text: string): string {
  return printable(text)
    .trim()
    .replace(WORD, (word, at) =>
      HARMLESS.test(word) && !(at === 0 && LIST_MARKER.test(word)) ? word : codeSpan(word),
    );
}

export function codeSpan(text: string): string {
  const ticks = "`".repeat(longestTicks(text) + 1);
  const padding = ticks.length > 1 || text === "" ? " " : "";
  return `${ticks}${padding}${printable(text)}${padding}${ticks}`;
}

export function codeBlock(lines: readonly string[], language: string): string {
  const body = lines.join("\n");
  const fence = "`".repeat(Math.max(3, longestTicks(body) + 1));
  return `${fence}${language}\n${body}\n${fence}`;
}

function longestTicks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
