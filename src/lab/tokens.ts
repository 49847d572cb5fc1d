const STRING = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const COMMENT = String.raw`(?<=^|\s)(?:\/\/|#(?=\s|$)).*|\/\*.*?(?:\*\/|$)`;
const TOKEN = new RegExp(String.raw`(${COMMENT})|${STRING}|[\p{L}\p{N}_$]+|[=!<>]=+|&&|\|\||\?[?.]|[-=]>|\S`, "gu");

const IN_COMMENT = /^\s*(?:\*(?:\s|\/|$)|"""|''')/;
const IMPORT =
  /^\s*(?:import\b|from \S+ import\b|use \S+::|#\s*include\b|package\b)|=\s*require\(|^export .* from |^\s*@Override\b/;
// Five plain words in a row, and no sign of an assignment or a block: a docstring.
const PROSE = /^[^="'`{;]*?(?:\b(?!(?:if|not|is|in|and|or|else|for)\b)[A-Za-z]+,? ){4}[A-Za-z]+[^={;]*$/;

/** A rough reading of one line in any language, without its comment. History has too many lines to parse. */
export function tokensOf(line: string): string[] {
  if (IN_COMMENT.test(line)) return [];
  // Formatters change quotes, commas and semicolons freely.
  return [...line.matchAll(TOKEN)].flatMap(([token, comment]) =>
    comment || /^[,;]$/.test(token) ? [] : token.replace(/^'(.*)'$/, '"$1"'),
  );
}

export const tokensIn = (lines: readonly string[]): string[] => lines.flatMap(tokensOf);

/** Whether a line can hold a fault: not blank, a comment, an import or only brackets. */
export function isCode(line: string): boolean {
  const tokens = tokensOf(line);
  return (
    tokens.some((token) => /[\p{L}\p{N}]/u.test(token)) &&
    !IMPORT.test(line) &&
    !PROSE.test(tokens.join(" ").slice(0, 300))
  );
}

/** Whether `part` stands in `whole`, in order and with nothing between. */
export function holds(whole: readonly string[], part: readonly string[]): boolean {
  return `\0${whole.join("\0")}\0`.includes(`\0${part.join("\0")}\0`);
}

/** What `after` has more often than `before`. */
export function gained(before: readonly string[], after: readonly string[]): string[] {
  const left = [...before];
  return after.filter((token) => !left.includes(token) || left.splice(left.indexOf(token), 1).length === 0);
}
