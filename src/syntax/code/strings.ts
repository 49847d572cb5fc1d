import type { Code } from "./code.js";
import { calleeText } from "./functions.js";

/** Text that is put together at run time. */
export interface Built {
  code: Code;
  /** With `HOLE` in place of each value. */
  text: string;
  values: Code[];
}

export const HOLE = "\0";
const FORMATS = /^(?:fmt\.Sprintf|String\.format|format)$/;
const PLACEHOLDER = /%(?:\(\w+\))?[-+#\d.]*[a-z]|\{(\w*)(?::[^}]*)?\}/g;

export function contentOf(literal: Code): string {
  return literal.text.replace(/^[a-zA-Z]{0,2}#?("""|'''|["'`])(.*)\1#?$/s, "$2");
}

/** Reads a template, a concatenation or a call that formats. */
export function builtBy(code: Code): Built | undefined {
  if (code.is("string")) return fromTemplate(code);
  const [left, right, object] = [code.one("left"), code.one("right"), code.one("object")];
  if (left && right && code.operator === "+") return joined(code, [left, right]);
  if (left?.is("string") && right && code.operator === "%") {
    return formatted(code, left, right.is("list") ? right.children : [right]);
  }
  if (!code.is("call")) return undefined;
  const [first, ...others] = code.all("argument");
  if (object?.is("string") && /^format(?:ted)?$/.test(code.name)) return formatted(code, object, code.all("argument"));
  return first?.is("string") && FORMATS.test(calleeText(code)) ? formatted(code, first, others) : undefined;
}

function fromTemplate(code: Code): Built {
  const values = [...code.all("part")];
  const ends = [code.start, ...values.map(({ end }) => end)];
  const pieces = ends.map((from, index) => code.source.text.slice(from, values[index]?.start ?? code.end));
  const text = pieces.join(HOLE).replace(/\$?\{\(*\0[^}]*\}/g, HOLE);
  return { code, text: text.replace(/^[a-zA-Z]{0,2}("""|'''|["'`])(.*)\1$/s, "$2"), values };
}

function joined(code: Code, sides: Code[]): Built | undefined {
  const parts = sides.map(builtBy);
  if (!parts.some(Boolean)) return undefined;
  return {
    code,
    text: parts.map((part) => part?.text ?? HOLE).join(""),
    values: parts.flatMap((part, index) => part?.values ?? sides[index] ?? []),
  };
}

/** A number is safe anywhere, so it leaves no hole. */
function formatted(code: Code, format: Code, given: readonly Code[]): Built {
  const values: Code[] = [];
  let next = 0;
  const text = contentOf(format).replace(PLACEHOLDER, (placeholder, name?: string) => {
    const named = name && /\D/.test(name) ? name : undefined;
    const value = named ? valueNamed(named, code, given) : given[name ? Number(name) : next++];
    if (!value || /^%.*[df]$/.test(placeholder)) return "0";
    values.push(value);
    return HOLE;
  });
  return { code, text, values };
}

function valueNamed(name: string, code: Code, given: readonly Code[]): Code | undefined {
  const keyword = given.find((argument) => argument.is("pair") && argument.name === name);
  const nearby = code.inside("function")?.find("name");
  return keyword?.one("value") ?? nearby?.findLast((other) => other.text === name && other.start < code.start);
}

export const SQL =
  /^\W*(?:select\b.+\bfrom|insert\s+(?:or \w+ )?into|update\s.+\bset|delete\s+from|with\s.+\bselect)\b/is;
