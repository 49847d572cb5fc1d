import type { Node, QueryMatch } from "web-tree-sitter";
import { grammarFor } from "../grammars.js";
import { languageOf } from "../languages.js";
import { parse } from "../parse.js";
import { Code, type Source } from "./code.js";
import { IDIOMS } from "./idioms.js";
import type { Kind, Role, Trait } from "./kinds.js";

export interface Parsed {
  root: Code;
  /** The lines that the grammar could not make sense of. */
  errors: [first: number, last: number][];
}

const OPERATORS: Record<string, string> = {
  "===": "==",
  "!==": "!=",
  is: "==",
  "is not": "!=",
  and: "&&",
  or: "||",
};

/** Nothing for a file in a language that the leads do not read. */
export async function readCode(path: string, text: string, signal?: AbortSignal): Promise<Parsed | undefined> {
  const language = languageOf(path, text);
  const idioms = language && IDIOMS[language.name];
  if (!idioms) return undefined;
  const files = language.queries.toReversed().map((file) => `src/syntax/code/queries/${file}`);
  const query = (await grammarFor(language)).query(files);
  const tree = await parse(language, text, signal);
  try {
    const { rootNode } = tree;
    const errors = rootNode.hasError ? rootNode.descendantsOfType("ERROR") : [];
    return {
      root: build(query.matches(rootNode), { path, text, idioms }),
      errors: errors.map(({ startPosition, endPosition }) => [startPosition.row + 1, endPosition.row + 1]),
    };
  } finally {
    tree.delete();
  }
}

interface Draft {
  code: Code;
  node: Node;
  /** The pattern that gave its kind. */
  pattern: number;
}

function build(matches: readonly QueryMatch[], source: Source): Code {
  const drafts = new Map<number, Draft>();
  const draftOf = (node: Node): Draft => {
    let draft = drafts.get(node.id);
    if (!draft) {
      const [{ startIndex, endIndex }, line] = [node, node.startPosition.row + 1];
      const lineBreak = source.text.indexOf("\n", startIndex);
      // Most nodes are on one line, which spares asking the grammar.
      const endLine = lineBreak < 0 || lineBreak >= endIndex - 1 ? line : node.endPosition.row + 1;
      const code = new Code(source, startIndex, endIndex, line, endLine);
      draft = { code, node, pattern: Infinity };
      drafts.set(node.id, draft);
    }
    return draft;
  };
  for (const { captures, patternIndex } of matches) {
    const main = captures.find(({ name }) => !/^(?:its\.|is\.|_)/.test(name));
    if (!main) continue;
    const draft = draftOf(main.node);
    const { code } = draft;
    if (patternIndex < draft.pattern) [draft.pattern, code.kind] = [patternIndex, main.name as Kind];
    for (const { name, node } of captures) {
      if (name.startsWith("is.")) code.traits = [...(code.traits ?? []), name.slice(3) as Trait];
      else if (name.startsWith("its.")) addRole(code, name.slice(4) as Role, draftOf(node).code);
    }
  }
  const outerFirst = [...drafts.values()]
    .sort((a, b) => a.code.start - b.code.start || b.code.end - a.code.end || depthOrder(a.node, b.node))
    .map(({ code }) => code);
  const root = nest(outerFirst, source);
  for (const code of outerFirst) settleRoles(code);
  for (const code of outerFirst) if (code.is("call")) nameCall(code);
  return root;
}

const depthOrder = (a: Node, b: Node): number => b.descendantCount - a.descendantCount;

function addRole(code: Code, role: Role, part: Code): void {
  code.roles ??= {};
  code.roles[role]?.push(part) ?? Object.assign(code.roles, { [role]: [part] });
}

function nest(outerFirst: readonly Code[], source: Source): Code {
  const root = new Code(source, 0, source.text.length + 1, 1, Infinity);
  root.kind = "file";
  let around = root;
  for (const code of outerFirst) {
    while (around.parent && !around.contains(code)) around = around.parent;
    code.parent = around;
    around.children.push(code);
    around = code;
  }
  return root;
}

/** Outer code is settled first, so the innermost holder is the one that stays. */
function settleRoles(code: Code): void {
  if (!code.roles || code.is("through")) return;
  for (const [role, parts] of Object.entries(code.roles) as [Role, Code[]][]) {
    code.roles[role] = [...new Set(parts)].filter((part) => !part.is("comment")).sort((a, b) => a.start - b.start);
  }
  if (code.is("binary", "assign")) code.operator = operatorOf(code);
  for (const [role, parts] of Object.entries(code.roles) as [Role, Code[]][]) {
    code.roles[role] = parts.map((part) => Object.assign(unwrapped(part), { holder: code, role }));
  }
}

function operatorOf(code: Code): string {
  const [left, right] = [code.one("left") ?? code.all("target").at(-1), code.one("right") ?? code.one("value")];
  const between = code.source.text.slice(left?.end ?? code.start, right?.start ?? code.end);
  const spelled = between.replace(/[\s\\]+/g, " ").trim();
  return OPERATORS[spelled] ?? spelled;
}

function unwrapped(code: Code): Code {
  const inner = code.is("through") ? code.all("value").find((value) => !value.is("comment")) : undefined;
  return inner ? unwrapped(inner) : code;
}

/** Some grammars give a call its object and its name directly, so all calls get them. */
function nameCall(call: Code): void {
  const callee = call.one("callee");
  if (callee?.is("member")) Object.assign(call.roles ?? {}, { name: callee.all("name"), object: callee.all("object") });
  else if (callee?.is("name", "word")) addRole(call, "name", callee);
}
