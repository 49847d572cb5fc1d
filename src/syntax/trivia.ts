import type { Node } from "web-tree-sitter";
import { REDACTED } from "../domain/redaction.js";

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
  // A credential is worth reading wherever it is.
  new RegExp(REDACTED.source),
];

/** Whether a compiler or a tool acts on a comment below `root`. */
export function directiveTest(root: Node): (comment: Node) => boolean {
  // Go compiles the comment above `import "C"`.
  const declarations = root.text.includes('import "C"') ? root.descendantsOfType("import_declaration") : [];
  const imports = declarations.filter(({ text }) => text === 'import "C"');
  const compiled = new Set(imports.map(({ previousSibling }) => previousSibling?.id));
  const isDirective = (line: string): boolean => DIRECTIVES.some((directive) => directive.test(line));
  return ({ id, text }) =>
    compiled.has(id) || text.split("\n").some((line) => isDirective(line.replace(COMMENT_MARK, "")));
}

/** The lines, counted from 1, that hold nothing but a comment that no tool acts on. */
export function plainCommentLines(root: Node, lines: readonly string[]): Set<number> {
  const found = new Set<number>();
  const isDirective = directiveTest(root);
  for (const comment of root.descendantsOfType(COMMENTS)) {
    if (isDirective(comment)) continue;
    const { startPosition: start, endPosition: end } = comment;
    const codeBefore = lines[start.row]?.slice(0, start.column).trim();
    const codeAfter = end.column === 0 || lines[end.row]?.slice(end.column).trim();
    for (let row = start.row + (codeBefore ? 1 : 0); row <= end.row - (codeAfter ? 1 : 0); row++) found.add(row + 1);
  }
  return found;
}

/** Whether a line, counted from 1, starts inside a string or its like. */
export function insideTextTest(root: Node): (line: number) => boolean {
  // Finding the node at a place can mean passing all its siblings, so that is done only where there is such text.
  const touched = new Set<number>();
  const types = root.tree.language.types.filter((type) => VERBATIM.test(type));
  for (const { startPosition: start, endPosition: end } of root.descendantsOfType(types)) {
    for (let row = start.row; row <= end.row; row++) touched.add(row + 1);
  }
  return (line) => {
    const node = touched.has(line) ? root.descendantForPosition({ row: line - 1, column: 0 }) : null;
    return VERBATIM.test(node?.type ?? "") || VERBATIM.test(node?.parent?.type ?? "");
  };
}
