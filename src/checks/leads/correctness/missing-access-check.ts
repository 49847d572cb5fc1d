import type { Code } from "../../../syntax/code/code.js";
import { statementsOf } from "../../../syntax/code/conditions.js";
import { contentOf } from "../../../syntax/code/strings.js";
import { cite, type Lead, type Suspicion } from "../lead.js";

interface Route {
  code: Code;
  /** The router, and the first step of the path. */
  group: string;
  path: string;
  /** The names of its middleware, its decorators and the calls that its handler starts with. */
  checks: string[];
}

const VERB = /^(?:get|post|put|patch|delete|route|handle(?:func)?|\w*mapping)$/i;
const GUARD =
  /auth|^(?:require|ensure|must|assert|verify)_?(?:\w*(?:user|admin|member|owner|role|login|session|scope|staff|access))|_required$|permission|logged_?in|^(?:is|only)_?admin|admin_?only|^secured$|rolesallowed/i;
const PUBLIC =
  /log-?in|sign-?(?:in|up)|register|health|ready|ping|public|callback|webhook|reset|forgot|version|metrics|docs/i;
const MIN_SIBLINGS = 2;
const OPENING_STATEMENTS = 2;

/** A route lacks the access check that every route beside it has. */
export const missingAccessCheck: Lead = {
  rubric: "correctness",
  name: "missing-access-check",
  families: ["script", "python", "go", "java"],
  find(scene) {
    const fresh = scene.shown("call", "function").flatMap((code) => routeOf(code) ?? []);
    const all = fresh.length > 0 ? scene.root.find("call", "function").flatMap((code) => routeOf(code) ?? []) : [];
    return fresh.flatMap((route) => unguarded(route, all) ?? []);
  },
};

function unguarded({ code, group, path, checks }: Route, all: readonly Route[]): Suspicion | undefined {
  const siblings = all.filter((other) => other.code !== code && other.group === group && !PUBLIC.test(other.path));
  if (siblings.length < MIN_SIBLINGS || PUBLIC.test(path)) return undefined;
  const shared = siblings[0]?.checks.filter((name) => siblings.every((other) => other.checks.includes(name))) ?? [];
  // One that has a check of its own has been thought about.
  const missing = checks.every((name) => shared.includes(name)) && shared.find((name) => !checks.includes(name));
  if (!missing) return undefined;
  return {
    at: code.one("decorator") ?? code,
    priority: "critical",
    message: `This route omits ${cite(missing)}, which all ${siblings.length} routes beside it have, so any caller can reach it without that authorization check.`,
    evidence: siblings.map((other) => other.code),
  };
}

function routeOf(code: Code): Route | undefined {
  const decorators = code.all("decorator");
  const declared = decorators.map(({ text }) =>
    /^@(?:([\w.]+)\.)?(\w+)(?:\(\s*(?:\w+\s*=\s*)?["']([^"']*))?/.exec(text),
  );
  const marked = declared.find((match) => VERB.test(match?.[2] ?? ""));
  const [first, ...rest] = code.is("call") && VERB.test(code.name) ? code.all("argument") : [];
  const written =
    first?.is("string") && rest.length > 0 && !code.parent?.text.startsWith("@")
      ? contentOf(first).replace(/^[A-Z]+ /, "")
      : undefined;
  const path = marked ? (marked[3] ?? "/") : written;
  if (!path?.startsWith("/")) return undefined;
  const handler = marked ? code : rest.findLast((argument) => argument.is("function"));
  const opening = statementsOf(handler?.one("body"))
    .slice(0, OPENING_STATEMENTS)
    .flatMap((statement) => statement.find("call"));
  const around = marked ? code.own("parameter") : rest.filter((argument) => argument !== handler);
  const names = [
    ...declared.map((match) => match?.[2] ?? ""),
    ...around
      .flatMap((part) => part.collect(["name", "word"], (inner) => !inner.is("function")))
      .map(({ text }) => text),
    ...opening.map(({ name }) => name),
  ];
  const step = /^\/[\w-]*/.exec(path)?.[0] ?? "";
  const group = `${marked ? marked[1] : code.one("object")?.text} ${code.inside("class") ? "" : step}`;
  return {
    code,
    group,
    path,
    checks: [...new Set(names.filter((name) => GUARD.test(name) && !/author(?!i[sz])/i.test(name)))],
  };
}
