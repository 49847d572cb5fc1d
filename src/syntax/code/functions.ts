import type { Code } from "./code.js";

export interface Parameter {
  code: Code;
  name: string;
  type: string;
  isOptional: boolean;
  isRest: boolean;
}

const PLAIN_DECORATOR = /^@(?:[\w.]+\.)?(?:staticmethod|classmethod|abstractmethod|override|cache|lru_cache)\b/;

/** What a caller passes, so without the receiver. A record or a dataclass takes its fields. */
export function parametersOf(fn: Code): Parameter[] {
  const apart = [fn.one("receiver"), fn.one("type"), fn.one("body")];
  const declared = fn.is("class")
    ? recordFields(fn)
    : fn.own("parameter").filter((code) => !apart.some((part) => part?.contains(code)));
  const parameters = declared.flatMap((code) => {
    const names = code.all("target").length > 1 ? code.all("target").map(({ text }) => text) : [code.name];
    const isOptional = code.has("optional") || !!code.one("value");
    return names.map((name) => ({ code, name, type: typeTextOf(code), isOptional, isRest: code.has("rest") }));
  });
  return /^(?:self|cls|this)$/.test(declared[0]?.one("target")?.text ?? "") ? parameters.slice(1) : parameters;
}

/** Nothing for a class that inherits fields, or that does not take them in order. */
function recordFields(type: Code): Code[] {
  if (type.all("base").some(({ text }) => text !== "NamedTuple")) return [];
  const fields = type.own("field", "variable").filter((code) => code.inside("class") === type);
  return fields.filter((code) => code.one("target") && code.one("type"));
}

/** Each argument with the parameter that takes it, as far as that is certain. */
export function matchArguments(call: Code, fn: Code): [argument: Code, parameter: Parameter][] {
  const parameters = parametersOf(fn);
  const matched: [Code, Parameter][] = [];
  for (const [index, argument] of call.all("argument").entries()) {
    const keyword = argument.is("pair") ? argument.one("value") : undefined;
    const parameter = keyword ? parameters.find(({ name }) => name === argument.name) : parameters[index];
    if (argument.is("spread") || !parameter || parameter.isRest) break;
    matched.push([keyword ?? argument, parameter]);
  }
  return matched;
}

export function takesCount(fn: Code, count: number): boolean {
  const parameters = parametersOf(fn);
  const required = parameters.filter(({ isOptional, isRest }) => !isOptional && !isRest).length;
  return count >= required && (count <= parameters.length || parameters.some(({ isRest }) => isRest));
}

/** The declared type of a value, or of a function's result. */
export function typeTextOf(code: Code): string {
  return code.one("type")?.text.replace(/^["']|["']$/g, "") ?? "";
}

/** The expressions that a function gives back. */
export function resultsOf(fn: Code): Code[] {
  const body = fn.one("body");
  if (!body?.is("block")) return body ? [body] : [];
  const results = body.all("result").filter((code) => !code.is("return"));
  return [...body.own("return").flatMap((code) => code.all("value")), ...results];
}

/** Its own name, or that of the variable, field or key that holds it. */
export function nameOfFunction(fn: Code): string {
  return fn.name || (fn.role === "value" ? (fn.holder?.name ?? "") : "");
}

/** In Python, a decorator can replace a function with anything. */
export function isWrapped(fn: Code): boolean {
  return fn.idioms.family === "python" && fn.all("decorator").some(({ text }) => !PLAIN_DECORATOR.test(text));
}

/** The text of a call up to its arguments, such as `re.match`. */
export function calleeText(call: Code): string {
  const object = call.one("object");
  const text = call.one("callee")?.text ?? (object ? `${object.text}.${call.name}` : call.name);
  return text.replace(/\s+/g, "");
}

/** The `a` of `a.b[0].c()`. */
export function baseOf(code: Code): Code {
  const inner = code.one("object") ?? (code.is("await") ? code.one("value") : undefined);
  return inner ? baseOf(inner) : code;
}

/** Without an `await` around it. */
export function awaited(code: Code): Code {
  return (code.is("await") && code.one("value")) || code;
}

/** With the `await` around it, if there is one. */
export function withAwait(code: Code): Code {
  return code.holder?.is("await") ? code.holder : code;
}

/** Whether nothing is done with an expression's value. */
export function isDiscarded({ role, holder }: Code): boolean {
  return role === "value" && !!holder?.is("statement") && !holder.has("default");
}

/** The outermost function around some code, or else the file. */
export function outermostFunction(code: Code): Code {
  const around = code.inside("function");
  return around ? outermostFunction(around) : code.is("function") ? code : code.root;
}

/** Rust keeps its tests in the file that they test. */
export function isInlineTest(code: Code): boolean {
  if (code.idioms.family !== "rust") return false;
  const tests = code.source.text.search(/^#\[cfg\(test\)\]\s*mod \w+ \{/m);
  return tests >= 0 && code.start > tests;
}
