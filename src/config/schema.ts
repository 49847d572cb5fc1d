import { z } from "zod";
import { RUBRICS } from "../domain/claim.js";
import { ReviewError } from "../domain/errors.js";

const seconds = z.number().positive().max(86_400);

const BUDGET = { commit: seconds.default(30), push: seconds.default(120) };

const KINDS: Record<string, string> = {
  boolean: "true or false",
  array: "a list, such as [a, b]",
  object: "`commit` and `push`, in seconds",
};

function schemaFor(checkIds: readonly string[]) {
  return z.strictObject({
    strict: z.boolean().default(false),
    budget: z.strictObject(BUDGET).prefault({}),
    ignore: z.array(z.string().regex(/^[^!]/, "expected a path pattern that does not start with !")).default([]),
    rubrics: z
      .array(z.enum(RUBRICS))
      .min(1, "expected at least one rubric")
      .default([...RUBRICS]),
    block: z.array(z.enum([...RUBRICS, ...checkIds])).default([]),
    hedges: z.array(z.string().trim().min(1)).default([]),
  });
}

export type Config = z.infer<ReturnType<typeof schemaFor>>;

export class ConfigError extends ReviewError {
  /** `strict` still holds when the rest of the file is wrong. */
  constructor(
    message: string,
    readonly strict = false,
  ) {
    super(message);
  }
}

export function parseConfig(data: unknown, source: string, checkIds: readonly string[]): Config {
  const schema = schemaFor(checkIds);
  const result = schema.safeParse(withoutNulls(data ?? {}), { reportInput: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const known = Object.keys(issue?.path[0] === "budget" ? BUDGET : schema.shape);
  const problem =
    issue?.code === "unrecognized_keys"
      ? `an unknown key "${[...issue.path, issue.keys[0]].join(".")}"; use one of ${known.join(", ")}`
      : `${describe(issue)}; correct it, following .reviewrc.example`;
  throw new ConfigError(`${source} has ${problem}.`, (data as { strict?: unknown }).strict === true);
}

function describe(issue: z.core.$ZodIssue | undefined): string {
  if (!issue?.path.length) return "no settings of the form `key: value`";
  const kind = issue.code === "invalid_type" && KINDS[issue.expected];
  const expected = kind ? `expected ${kind}` : issue.message.replace(/^[^:]*: /, "").replace(/, received .*/, "");
  const value = typeof issue.input === "object" ? "the wrong kind of value" : JSON.stringify(issue.input);
  return `${value} for "${issue.path.join(".")}" (${expected})`;
}

/** A YAML key whose entries are all commented out reads as null, and should take its default. */
function withoutNulls(data: unknown, depth = 2): unknown {
  if (depth === 0 || typeof data !== "object" || data === null || Array.isArray(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, withoutNulls(value ?? undefined, depth - 1)]),
  );
}
