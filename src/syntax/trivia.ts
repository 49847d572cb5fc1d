import type { Node } from "web-tree-sitter";

export const COMMENTS = ["comment", "line_comment", "block_comment"];
/** White space means something inside these, and their children need not cover all of their text. */
export const VERBATIM = /string|heredoc|nowdoc|regex|^text$|^jsx_text$|^preproc_arg$/;

const COMMENT_MARK = /^\s*(?:\/[/*]+|#|\*)?\s*/;
// How a line of a comment starts when a compiler or a tool acts on it.
const DIRECTIVES = [
  /^(?:! ?\/|[A-Z$]+ -|#\w|#__|\+\w|<reference|<amd|-\*-)/,
  /^@(?!param|returns?|throws|see|example|since|author)/,
  /^(?!https?:)[a-z_.-]+[:=]/,
  /^(?:[\w-]+-(?:disable|enable|ignore|expect)|webpack\w+|(?:Unordered o|O)utput:)/,
  /^(?:no(?:qa|lint|sec|inspection)|NO(?:LINT|SONAR|PMD)\w*|pragma|shellcheck|istanbul|[cv]8|eslint)\b/,
  /^(?:globals?|export|include|define|cgo|clang-format|falls? ?through)\b/,
];

export function isDirective(comment: Node): boolean {
  // Go compiles the comment above `import "C"`.
  if (comment.nextSibling?.type === "import_declaration" && comment.nextSibling.text === 'import "C"') return true;
  const lines = comment.text.split("\n").map((line) => line.replace(COMMENT_MARK, ""));
  return lines.some((line) => DIRECTIVES.some((directive) => directive.test(line)));
}

/** The lines, counted from 1, that hold nothing but a comment that no tool acts on. */
export function plainCommentLines(root: Node, lines: readonly string[]): Set<number> {
  const found = new Set<number>();
  for (const comment of root.descendantsOfType(COMMENTS)) {
    if (isDirective(comment)) continue;
    const { startPosition: start, endPosition: end } = comment;
    const codeBefore = lines[start.row]?.slice(0, start.column).trim();
    const codeAfter = end.column === 0 || lines[end.row]?.slice(end.column).trim();
    for (let row = start.row + (codeBefore ? 1 : 0); row <= end.row - (codeAfter ? 1 : 0); row++) found.add(row + 1);
  }
  return found;
}

export function isInsideText(root: Node, line: number): boolean {
  const node = root.descendantForPosition({ row: line - 1, column: 0 });
  return VERBATIM.test(node?.type ?? "") || VERBATIM.test(node?.parent?.type ?? "");
}
