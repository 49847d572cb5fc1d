import { splitLines } from "../domain/text.js";
import { grammarFor } from "../syntax/grammars.js";
import { languageOf } from "../syntax/languages.js";
import { COMMENTS } from "../syntax/trivia.js";

/** One line of a comment. */
export interface CommentLine {
  line: number;
  /** Without the marks that open and close the comment. */
  text: string;
  /** No code shares the line. */
  alone: boolean;
}

const MARKS = /^\s*(?:\/[/*]+|#+|\*+|--+|<!--|\(\*|\{-|;+|%+)?|(?:\*\/\}?|-->|\*\)|-\})\s*$/g;
// Without a grammar, a comment starts at a common mark that follows white space and stands outside quotes.
const STRING_OR_COMMENT = /(["'`])(?:\\.|(?!\1)[^\\])*\1?|(?<=^|\s)(\/[/*]|#|--|<!--|\(\*|\{-|;|%)/g;

export async function commentLines(path: string, file: string): Promise<CommentLine[]> {
  const lines = splitLines(file);
  const language = languageOf(path, file);
  if (!language) return lines.flatMap(byCommonMarks);
  const parser = (await grammarFor(language)).newParser();
  const tree = parser.parse(`${lines.join("\n")}\n`);
  parser.delete();
  try {
    return (tree?.rootNode.descendantsOfType(COMMENTS) ?? []).flatMap(({ text, startPosition }) =>
      splitLines(text).map((part, index) => {
        const row = startPosition.row + index;
        return commentLine(part, lines[row] ?? "", row);
      }),
    );
  } finally {
    tree?.delete();
  }
}

function byCommonMarks(line: string, row: number): CommentLine[] {
  const start = [...line.matchAll(STRING_OR_COMMENT)].find(([, , mark]) => mark)?.index;
  return start === undefined ? [] : [commentLine(line.slice(start), line, row)];
}

function commentLine(comment: string, line: string, row: number): CommentLine {
  // JSX can only write a comment inside braces.
  const alone = [comment.trim(), `{${comment}}`].includes(line.trim());
  return { line: row + 1, text: comment.replace(MARKS, "").trim(), alone };
}
