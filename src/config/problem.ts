import { closest } from "fastest-levenshtein";
import { z } from "zod";
import { truncate } from "../domain/text.js";

const MAX_VALUE_LENGTH = 80;
const MAX_CHOICES_LISTED = 10;

const KINDS: Record<string, string> = { boolean: "true or false", array: "a list, such as [a, b]" };

/** Completes "FILE has ...": the first fault, and what would be valid in its place. */
export function describeProblem({ issues }: z.ZodError, schema: z.ZodType, help: string): string {
  // A misspelt key also makes the right one missing, and is the better thing to name.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const advice = `correct it, following ${help}`;
  if (issue?.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    return `an unknown key ${shown([...issue.path, key].join("."))}; ${choose(key, keysAt(schema, issue.path))}`;
  }
  if (!issue?.path.length) return `no settings of the form \`key: value\`; ${advice}`;
  const place = `"${issue.path.join(".")}"`;
  if (issue.input === undefined) return `no ${place}; add it, following ${help}`;
  const value = typeof issue.input === "object" ? "the wrong kind of value" : shown(issue.input);
  if (issue.code === "invalid_value" && typeof issue.input === "string") {
    return `${value} for ${place}; ${choose(issue.input, issue.values.map(String))}`;
  }
  return `${value} for ${place} (${expectation(issue, schema)}); ${advice}`;
}

function expectation(issue: z.core.$ZodIssue, schema: z.ZodType): string {
  const expected = issue.code === "invalid_type" ? issue.expected : "";
  if (expected === "object") return `expected the keys ${keysAt(schema, issue.path).join(", ")}`;
  if (KINDS[expected]) return `expected ${KINDS[expected]}`;
  return issue.message.replace(/^[^:]*: /, "").replace(/, received .*/, "");
}

function choose(given: string, valid: readonly string[]): string {
  const word = truncate(given, MAX_VALUE_LENGTH).toLowerCase();
  // A check is often named without its rubric.
  const nearest = valid.find((name) => name.endsWith(`/${word}`)) ?? closest(word, valid);
  return `the nearest valid one is "${nearest}"${valid.length > MAX_CHOICES_LISTED ? "" : `, of ${valid.join(", ")}`}`;
}

function keysAt(schema: z.ZodType, path: readonly PropertyKey[]): string[] {
  type Node = { properties?: Record<string, Node>; items?: Node } | undefined;
  let node = z.toJSONSchema(schema, { io: "input" }) as Node;
  for (const step of path) node = typeof step === "number" ? node?.items : node?.properties?.[String(step)];
  return Object.keys(node?.properties ?? {});
}

function shown(value: unknown): string {
  return JSON.stringify(typeof value === "string" ? truncate(value, MAX_VALUE_LENGTH) : value);
}
